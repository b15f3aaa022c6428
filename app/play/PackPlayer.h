#pragma once

#include "games/Recipe.h"
#include "play/PlayScreen.h"

namespace cellblock {

/// Plays a level, or a pack's levels one after another.
class PackPlayer : public PlayScreen {
    Q_OBJECT

public:
    using PlayScreen::PlayScreen;

    /// Starts at the level with that index. Fails if the file, or that level, cannot be played.
    Result<> open(const QString& path, int index = 0);

    /// Plays what the recipe makes, and then the same with each next seed.
    void openEndless(const Recipe& recipe);

Q_SIGNALS:
    /// The player has had enough, or has finished.
    void finished();

protected:
    std::optional<Card> cardFor(Session::State state) override;
    void onEscape() override;
    QString ownControls() const override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Result<> load(int index);

    /// Goes on to that level, or says why not.
    void advanceTo(int index);
    Card::Choice quitChoice();
    Card briefingCard();
    bool isArcade() const;

    /// Goes on with the score so far.
    void nextLevel();

    QStringList m_paths;
    std::optional<Recipe> m_endless;
    int m_index = 0;
    int m_scoreBefore = 0;
};

} // namespace cellblock
