#pragma once

#include "play/input/PadDriver.h"

#include <QEvent>
#include <QObject>
#include <QTimer>

class QWidget;

namespace cellblock {

/// Offered to the widget that has the focus, then to its parents. One that nobody accepts works the menus: as an
/// arrow key, Enter or Esc.
class PadEvent : public QEvent {
public:
    static constexpr auto eventType = static_cast<Type>(User + 1);
    enum class Phase { Press, Repeat, Release };

    PadEvent(GameAction what, Phase when) : QEvent(eventType), action(what), phase(when) { ignore(); }

    GameAction action;
    Phase phase;
};

/// All connected gamepads, as one. They are read only while a screen that they serve is shown, in an active window.
class Gamepads : public QObject {
    Q_OBJECT

public:
    static Gamepads& shared();

    /// Lets gamepads work that widget, and any dialog over it, whenever it is shown.
    void serve(QWidget& screen);

    /// A running game needs them read more often than a menu does.
    void setInPlay(bool inPlay);

    bool isConnected() const { return m_driver && m_driver->padCount() > 0; }

    /// Whether a timer runs to read them, or to look for one.
    bool isPolling() const { return m_pollTimer.isActive(); }

    /// "pad A", or nothing for an action that has no button.
    static QString controlFor(GameAction action);

Q_SIGNALS:
    void connectionsChanged();

    /// While a game screen was in front. What it held has been released already.
    void unplugged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    explicit Gamepads(QObject* parent);
    ~Gamepads() override;

    void schedule();
    void poll();
    void hold(PadButtons held);
    void repeatDirections();
    void deliver(GameAction action, PadEvent::Phase phase) const;

    std::unique_ptr<PadDriver> m_driver;
    QList<QWidget*> m_shown;
    PadButtons m_held;
    QTimer m_pollTimer;
    QTimer m_repeatTimer;
    bool m_inPlay = false;

    /// They have not been read for a while.
    bool m_stale = false;
};

} // namespace cellblock
