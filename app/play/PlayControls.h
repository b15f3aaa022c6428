#pragma once

#include "sim/Input.h"

#include <QList>
#include <QSet>

class QKeyEvent;

namespace cellblock {

/// Turns key and mouse events into one Input per tick.
class PlayControls {
public:
    /// Returns whether the key is one of the game's.
    bool keyPressed(const QKeyEvent& event);
    bool keyReleased(const QKeyEvent& event);

    /// `place` is in cells.
    void pointerMoved(QPointF place);
    void setMouseButtonDown(bool down);

    void releaseAll();

    /// What is held now. A press that came and went since the last sample counts once.
    Input sample();

private:
    // X11 does not mark every auto-repeat, so what is held is tracked here and sampled, never counted from events.
    QSet<int> m_heldKeys;
    Input m_pressedSinceSample;

    /// Directions that were pressed and have not reached the game yet. It gets one a tick, and so sees their order.
    QList<Button> m_turns;
    std::optional<QPoint> m_pointer;
    bool m_mouseButtonDown = false;
};

} // namespace cellblock
