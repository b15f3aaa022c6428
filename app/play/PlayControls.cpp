#include "play/PlayControls.h"

#include <QKeyEvent>

namespace cellblock {
namespace {

std::optional<Button> buttonFor(int key) {
    switch (key) {
    case Qt::Key_Left:
    case Qt::Key_A:
        return Button::Left;
    case Qt::Key_Right:
    case Qt::Key_D:
        return Button::Right;
    case Qt::Key_Up:
    case Qt::Key_W:
        return Button::Up;
    case Qt::Key_Down:
    case Qt::Key_S:
        return Button::Down;
    case Qt::Key_Space:
        return Button::Action;
    case Qt::Key_C:
        return Button::Change;
    case Qt::Key_Shift:
        return Button::Run;
    default:
        return std::nullopt;
    }
}

} // namespace

bool PlayControls::keyPressed(const QKeyEvent& event) {
    const std::optional<Button> button = buttonFor(event.key());
    if (!button) {
        return false;
    }
    m_heldKeys.insert(event.key());
    if (event.isAutoRepeat()) {
        return true;
    }
    if (*button > Button::Down) {
        m_pressedSinceSample.press(*button);
    } else if (!m_turns.contains(*button)) {
        m_turns << *button;
        m_pointer.reset();
    }
    return true;
}

bool PlayControls::keyReleased(const QKeyEvent& event) {
    if (!event.isAutoRepeat()) {
        m_heldKeys.remove(event.key());
    }
    return buttonFor(event.key()).has_value();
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
    for (const int key : std::as_const(m_heldKeys)) {
        if (const Button button = *buttonFor(key); !m_turns.contains(button)) {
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
