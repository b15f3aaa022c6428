#pragma once

#include "play/PlayScreen.h"

namespace cellblock {

/// Plays a snapshot of the level being edited.
class Playtest : public PlayScreen {
    Q_OBJECT

public:
    using PlayScreen::PlayScreen;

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
};

} // namespace cellblock
