#include "play/PlayControls.h"

#include <utility>

namespace cellblock {

void PlayControls::press(KeySlot slot, bool repeated) {
    if (!m_held.contains(slot)) {
        m_held << slot;
    }
    if (repeated) {
        return;
    }
    if (const Button button = *buttonOf(slot.action); button > Button::Down) {
        m_pressedSinceSample.press(button);
    } else if (!m_turns.contains(button)) {
        m_turns << button;
        m_pointer.reset();
    }
}

void PlayControls::release(KeySlot slot) {
    m_held.removeAll(slot);
}

void PlayControls::pointerMoved(QPointF place) {
    m_pointer = (place * Input::pointerStepsPerCell).toPoint();
}

void PlayControls::setMouseButtonDown(bool down) {
    m_mouseButtonDown = down;
    if (down) {
        m_pressedSinceSample.press(Button::Action);
    }
}

void PlayControls::releaseAll() {
    *this = {};
}

Input PlayControls::sample() {
    Input input = std::exchange(m_pressedSinceSample, {});
    if (!m_turns.isEmpty()) {
        input.press(m_turns.takeFirst());
    }
    for (const KeySlot slot : std::as_const(m_held)) {
        if (const Button button = *buttonOf(slot.action); !m_turns.contains(button)) {
            input.press(button);
        }
    }
    if (m_mouseButtonDown) {
        input.press(Button::Action);
    }
    input.pointer = m_pointer;
    return input;
}

} // namespace cellblock
