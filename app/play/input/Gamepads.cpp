#include "play/input/Gamepads.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>
#include <QPointer>
#include <QWindow>

#include <algorithm>

namespace cellblock {
namespace {

using namespace std::chrono_literals;

/// Starting SDL searches the machine's devices, which a screen's first frames should not wait for.
constexpr auto startDelay = 250ms;
constexpr auto searchInterval = 2000ms;
constexpr auto menuInterval = 25ms;
constexpr auto playInterval = 4ms;
constexpr auto repeatDelay = 400ms;
constexpr auto repeatInterval = 110ms;

/// Whether its window, or a dialog over that, has the keys.
bool isInFront(const QWidget* screen) {
    const QWindow* own = screen->window()->windowHandle();
    const QWindow* focused = QGuiApplication::focusWindow();
    return own != nullptr && focused != nullptr && (own == focused || own->isAncestorOf(focused));
}

std::optional<Qt::Key> menuKeyFor(GameAction action, const QWidget& focus) {
    constexpr std::array arrows{Qt::Key_Up, Qt::Key_Left, Qt::Key_Down, Qt::Key_Right};
    if (action <= GameAction::Right) {
        return arrows.at(static_cast<std::size_t>(action));
    }
    if (action == GameAction::Action || action == GameAction::Pause) {
        // These leave Enter to their dialog.
        const bool pressable = qobject_cast<const QAbstractButton*>(&focus) != nullptr ||
                               qobject_cast<const QComboBox*>(&focus) != nullptr;
        return pressable ? Qt::Key_Space : Qt::Key_Return;
    }
    return action == GameAction::Run ? std::optional(Qt::Key_Escape) : std::nullopt;
}

} // namespace

Gamepads::Gamepads(QObject* parent) : QObject(parent) {
    connect(&m_pollTimer, &QTimer::timeout, this, &Gamepads::poll);
    connect(&m_repeatTimer, &QTimer::timeout, this, &Gamepads::repeatDirections);
    connect(qGuiApp, &QGuiApplication::focusWindowChanged, this, &Gamepads::schedule);
}

Gamepads::~Gamepads() = default;

Gamepads& Gamepads::shared() {
    static QPointer<Gamepads> one;
    if (!one) {
        one = new Gamepads(QCoreApplication::instance());
    }
    return *one;
}

void Gamepads::serve(QWidget& screen) {
    screen.installEventFilter(this);
    connect(&screen, &QObject::destroyed, this, [this, gone = &screen] {
        m_shown.removeAll(gone);
        schedule();
    });
}

void Gamepads::setInPlay(bool inPlay) {
    m_inPlay = inPlay;
    schedule();
}

QString Gamepads::controlFor(GameAction action) {
    constexpr std::array buttons{"A", "B", "X", "Start", "Back", "LB", "RB", "Y"};
    static_assert(static_cast<int>(GameAction::Action) + buttons.size() == gameActionCount);
    if (action <= GameAction::Right) {
        return tr("stick");
    }
    return tr("pad %1").arg(
        QLatin1String(buttons.at(static_cast<std::size_t>(action) - static_cast<std::size_t>(GameAction::Action))));
}

bool Gamepads::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Show || event->type() == QEvent::Hide) {
        auto* screen = static_cast<QWidget*>(watched);
        m_shown.removeAll(screen);
        if (event->type() == QEvent::Show) {
            m_shown << screen;
        }
        schedule();
    }
    return false;
}

void Gamepads::schedule() {
    if (std::ranges::none_of(m_shown, isInFront)) {
        m_pollTimer.stop();
        m_repeatTimer.stop();
        m_stale = m_driver != nullptr;
        return;
    }
    auto interval = m_driver ? searchInterval : startDelay;
    if (m_stale) {
        interval = 0ms;
    } else if (isConnected()) {
        interval = m_inPlay ? playInterval : menuInterval;
    }
    if (!m_pollTimer.isActive() || m_pollTimer.intervalAsDuration() != interval) {
        m_pollTimer.start(interval);
    }
}

void Gamepads::poll() {
    if (!m_driver) {
        m_driver = std::make_unique<PadDriver>();
    }
    const PadDriver::News news = m_driver->read();
    const bool stale = std::exchange(m_stale, false);
    if (stale) {
        // What was pressed meanwhile was meant for another program.
        hold(m_held & news.states.back());
        m_held = news.states.back();
    } else {
        std::ranges::for_each(news.states, [this](PadButtons held) { hold(held); });
    }
    if (news.unplugged && !stale) {
        Q_EMIT unplugged();
    }
    if (news.plugged || news.unplugged) {
        Q_EMIT connectionsChanged();
    }
    schedule();
}

void Gamepads::hold(PadButtons held) {
    const PadButtons changed = std::exchange(m_held, held) ^ held;
    for (std::size_t index = 0; index < changed.size(); ++index) {
        if (changed[index]) {
            m_repeatTimer.start(repeatDelay);
            deliver(static_cast<GameAction>(index), held[index] ? PadEvent::Phase::Press : PadEvent::Phase::Release);
        }
    }
}

void Gamepads::repeatDirections() {
    m_repeatTimer.stop();
    for (const GameAction direction : {GameAction::Up, GameAction::Left, GameAction::Down, GameAction::Right}) {
        if (m_held[static_cast<std::size_t>(direction)]) {
            m_repeatTimer.start(repeatInterval);
            deliver(direction, PadEvent::Phase::Repeat);
        }
    }
}

void Gamepads::deliver(GameAction action, PadEvent::Phase phase) const {
    QWidget* focus = QApplication::focusWidget();
    const auto holdsFocus = [focus](const QWidget* screen) {
        return screen == focus || screen->isAncestorOf(focus) || focus->window() != screen->window();
    };
    // The editor's panels beside a playtest are none of a gamepad's business.
    if (focus == nullptr || std::ranges::none_of(m_shown, holdsFocus)) {
        return;
    }
    for (QWidget* widget = focus; widget != nullptr; widget = widget->isWindow() ? nullptr : widget->parentWidget()) {
        PadEvent event(action, phase);
        QCoreApplication::sendEvent(widget, &event);
        if (event.isAccepted()) {
            return;
        }
    }
    if (const std::optional<Qt::Key> key = menuKeyFor(action, *focus); key && phase != PadEvent::Phase::Release) {
        // Posted, because a key may open a dialog, and this timer has to run on inside it.
        for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease}) {
            QCoreApplication::postEvent(focus, new QKeyEvent(type, *key, {}, {}, phase == PadEvent::Phase::Repeat));
        }
    }
}

} // namespace cellblock
