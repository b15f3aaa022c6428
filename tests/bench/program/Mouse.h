#pragma once

#include "bench/program/Bench.h"
#include "driver/User.h"

#include <QMouseEvent>

namespace cellblock::bench {

/// Sends each event straight to the canvas and paints, with none of the waiting that Qt Test adds.
class Mouse {
public:
    explicit Mouse(const test::User& user) : m_viewport(*user.canvas().viewport()) {}

    void moveTo(QPointF position) {
        m_position = position;
        send(QEvent::MouseMove, Qt::NoButton);
    }
    void press(Qt::MouseButton button = Qt::LeftButton) {
        m_held = button;
        send(QEvent::MouseButtonPress, button);
    }
    void release() { send(QEvent::MouseButtonRelease, std::exchange(m_held, Qt::NoButton)); }

private:
    void send(QEvent::Type type, Qt::MouseButton button) {
        QMouseEvent event(type, m_position, m_position, button, m_held, {});
        QCoreApplication::sendEvent(&m_viewport, &event);
        finishFrame();
    }

    QWidget& m_viewport;
    QPointF m_position;
    Qt::MouseButton m_held = Qt::NoButton;
};

} // namespace cellblock::bench
