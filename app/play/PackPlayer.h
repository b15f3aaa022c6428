#pragma once

#include "play/PlayScreen.h"
#include "play/campaign/Campaign.h"
#include "play/campaign/Referee.h"

namespace cellblock {

/// Plays a level, a pack's levels one after another, or generated ones, and keeps the player's records.
class PackPlayer : public PlayScreen {
    Q_OBJECT

public:
    using PlayScreen::PlayScreen;

    /// Ends any game. What follows is played in this campaign.
    void setCampaign(std::shared_ptr<Campaign> campaign);

    /// Begins a new run at that level, with its briefing. Fails if the level cannot be played.
    Result<> start(int index);

    /// The same for a campaign's only level, which the caller has read and found playable.
    void startOnly(const Level& level);

    /// Plays what the recipe makes, and then the same with each next seed.
    void startEndless(const Recipe& recipe);

    /// Waits on the pause card, at the saved moment.
    void resume(SavedGame saved);

    /// Fails for a replay of another level. One that no longer leads where it did is
    /// stopped at the first checkpoint that shows it.
    Result<> watch(int index, const Replay& replay, const QString& replayPath);

    /// Nothing unless a level is under way.
    std::optional<SavedGame> savedGame() const;

    /// Of the save slots of the level being played.
    Hash slotKey() const;

    int levelIndex() const { return m_index; }
    bool isWatching() const { return m_watching; }

    /// Shows the card, and the signs of a level that is under way, in the language now chosen.
    void changeLanguage();

Q_SIGNALS:
    /// The player has had enough.
    void finished();
    void levelBegun();
    void menuRequested();
    void scoresRequested();
    void settingsRequested();
    void saveRequested();

    /// Something has gone wrong that the player should be told of.
    void failed(const QString& title, const QString& message);

    /// With no path, the player is to choose one.
    void loadRequested(const QString& path);

protected:
    std::optional<Card> cardFor(Session::State state) override;
    void onEscape() override;
    QString ownControls() const override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Result<> load(int index);
    void beginLevel(Timeline timeline);
    Hud::Progress progress();

    /// Goes on to that level, or says why not.
    void advanceTo(int index);

    /// Goes on with the score so far.
    void nextLevel();
    bool isArcade() const;
    bool isAssisted() const { return m_assisted || m_watching || botHasPlayed(); }
    bool isJustLoaded() const { return m_loaded && session()->state() == Session::State::Ready; }
    void onRestart();
    void onOver();
    Award judgeGame();
    void keepRecords();
    void checkReplay(const Replay& replay, const QString& path);

    // In PackCards.cpp.
    void refreshCard();
    Card briefingCard();
    Card pauseCard();
    Card overCard();
    Card::Choice choice(const QString& text, void (PackPlayer::*take)());
    void addWaysOut(Card& card);
    void showEnding();
    void restart();

    std::shared_ptr<Campaign> m_campaign = std::make_shared<Campaign>();
    std::optional<Recipe> m_endless;
    int m_index = 0;
    Run m_run;
    bool m_assisted = false; ///< A bot played before the game was saved.
    bool m_watching = false;
    bool m_loaded = false; ///< The session was made from a save that the player asked for.
    QString m_loadNote;
    std::optional<Award> m_award; ///< Once the game is over.
};

} // namespace cellblock
