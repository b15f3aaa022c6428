#pragma once

#include "play/input/KeyBindings.h"

#include <QList>

namespace cellblock {

/// Turns keys, gamepad and mouse into one Input per tick.
class PlayControls {
public:
    /// The slot in which an action's gamepad button counts as a key.
    static constexpr KeySlot padSlot(GameAction action) { return {action, KeySlot::perAction}; }

    /// The slot's action must have a Button.
    void press(KeySlot slot, bool repeated);
    void release(KeySlot slot);

    /// `place` is in cells.
    void pointerMoved(QPointF place);
    void setMouseButtonDown(bool down);

    void releaseAll();

    /// What is held now. A press that came and went since the last sample counts once.
    Input sample();

    /// What `sample` would give.
    Input peek() const { return PlayControls(*this).sample(); }

private:
    // X11 does not mark every auto-repeat, so what is held is tracked here and sampled, never counted from events.
    QList<KeySlot> m_held;
    Input m_pressedSinceSample;

    /// Directions that were pressed and have not reached the game yet. It gets one a tick, and so sees their order.
    QList<Button> m_turns;
    std::optional<QPoint> m_pointer;
    bool m_mouseButtonDown = false;
};

} // namespace cellblock
