#pragma once

#include "docks/BotPicker.h"
#include "play/PlayScreen.h"

namespace cellblock {

/// Plays a snapshot of the level being edited.
class Playtest : public PlayScreen {
    Q_OBJECT

public:
    explicit Playtest(QWidget* parent = nullptr);

    BotChoice& botChoice() { return m_botChoice; }
    void letBotPlay(bool plays);

    void start(const Level& level, const StartOptions& options);

    /// Pauses, and asks where to save what has been played so far.
    void saveReplay();

Q_SIGNALS:
    void stopRequested();

protected:
    std::optional<Card> cardFor(Session::State state) override;
    void onEscape() override { Q_EMIT stopRequested(); }
    QString ownControls() const override;
    void wheelEvent(QWheelEvent* event) override;

private:
    BotChoice m_botChoice;
};

} // namespace cellblock
