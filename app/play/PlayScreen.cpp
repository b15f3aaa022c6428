#include "play/PlayScreen.h"

#include "games/Game.h"
#include "model/CommonProperties.h"
#include "play/Colours.h"
#include "play/PlayView.h"
#include "play/input/Gamepads.h"
#include "play/settings/Preferences.h"
#include "play/sound/SessionSound.h"
#include "scene/Theme.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>

namespace cellblock {
namespace {

void paintDark(QLabel& label, const QColor& text) {
    QPalette palette = label.palette();
    palette.setColor(QPalette::Window, ink::slate);
    palette.setColor(QPalette::WindowText, text);
    label.setPalette(palette);
    label.setAutoFillBackground(true);
    label.setAlignment(Qt::AlignCenter);
}

} // namespace

PlayScreen::PlayScreen(QWidget* parent)
    : QWidget(parent), m_hud(new Hud), m_view(new PlayView), m_controlsLine(plainLabel()), m_notice(plainLabel()) {
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(tr("Play screen"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_hud);
    layout->addWidget(m_view, 1);
    layout->addWidget(m_controlsLine);

    paintDark(*m_controlsLine, {0xa3, 0xab, 0xbd});
    m_controlsLine->setObjectName(QStringLiteral("controls"));
    m_controlsLine->setMargin(6);
    m_controlsLine->setWordWrap(true);

    m_notice->setParent(this);
    paintDark(*m_notice, Qt::white);
    emphasise(*m_notice, 1.15);
    m_notice->setContentsMargins(16, 8, 16, 8);
    m_notice->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_notice->hide();
    m_noticeTimer.setSingleShot(true);
    m_noticeTimer.setInterval(std::chrono::seconds(2));
    connect(&m_noticeTimer, &QTimer::timeout, m_notice, &QWidget::hide);

    m_view->viewport()->installEventFilter(this);

    Gamepads& pads = Gamepads::shared();
    pads.serve(*this);
    connect(&pads, &Gamepads::connectionsChanged, this, &PlayScreen::applyPreferences);
    connect(&pads, &Gamepads::unplugged, this, [this] {
        if (m_session) {
            m_session->pause();
        }
    });
    onPreferenceChange(this, [this] { applyPreferences(); });
    applyPreferences();
}

PlayScreen::~PlayScreen() = default;

void PlayScreen::begin(const Level& level, const Playthrough& play, Hud::Progress progress) {
    begin(Timeline(level, play), progress);
}

void PlayScreen::begin(Timeline timeline, Hud::Progress progress) {
    attach(std::make_unique<Session>(std::move(timeline)), progress);
    m_session->setController([this](const Simulation& simulation) {
        const Input own = m_controls.sample();
        m_botHasPlayed = m_bot || (m_botHasPlayed && simulation.ticks() > 0);
        return m_bot ? m_bot->decide(simulation) : own;
    });
    m_session->setForecast([this] { return m_bot ? std::nullopt : std::optional(m_controls.peek()); });
    connect(m_session.get(), &Session::stateChanged, this, &PlayScreen::onStateChanged);
    connect(m_session.get(), &Session::happened, this, &PlayScreen::onEvent);
    new SessionSound(*m_session);
    showControls();
    onStateChanged(m_session->state());
}

void PlayScreen::stop() {
    attach(nullptr, {});
    showCard(std::nullopt);
}

void PlayScreen::chooseBot(int index) {
    setBot(&m_session->level().game->bots[index]);
}

void PlayScreen::setBot(const BotKind* kind, int skill) {
    m_botKind = kind;
    m_bot = kind != nullptr ? kind->make(m_session->level(), {m_session->playthrough().start.seed, skill}) : nullptr;
    m_view->setBot(m_bot.get());
    m_hud->setBot(kind);
    if (m_bot) {
        m_session->takeOver();
    } else if (m_session) {
        m_session->setSpeed(1);
    }
    if (m_bot && !m_bot->caveat().isEmpty()) {
        showNotice(m_bot->caveat().text());
    }
    showControls();
    updatePointer();
    Q_EMIT botChanged();
}

void PlayScreen::applyPreferences() {
    m_line = {KeyBindings::stored(), Gamepads::shared().isConnected()};
    showControls();
}

void PlayScreen::showControls() {
    if (!m_session) {
        return;
    }
    const Game& game = *m_session->level().game;
    QStringList parts;
    if (m_bot) {
        parts << m_line.hint({GameAction::Bot}, tr("next bot, or play yourself"))
              << m_line.hint({GameAction::Faster}, tr("faster"));
    } else {
        parts << m_line.hints(game) << (game.bots.empty() ? QString() : m_line.hint({GameAction::Bot}, tr("bot")));
    }
    m_controlsLine->setText(ControlsLine::joined(parts << ownControls()));
}

QString PlayScreen::pauseControls(bool escapeToo) const {
    const QString escape = escapeToo ? GameKey{Qt::Key_Escape}.name() : QString();
    return ControlsLine::joined(
        {m_line.hint({GameAction::Pause}, tr("pause"), escape), m_line.hint({GameAction::Restart}, tr("restart"))});
}

/// Returns whether the action is one.
bool PlayScreen::runCommand(GameAction action) {
    const Game& game = *m_session->level().game;
    if (action == GameAction::Pause || (action == GameAction::Action && game.spacePauses)) {
        m_session->togglePause();
    } else if (action == GameAction::Restart) {
        m_session->restart();
    } else if (action == GameAction::Bot && !game.bots.empty()) {
        const auto next = m_botKind == nullptr ? 0 : m_botKind - game.bots.data() + 1;
        if (next < std::ssize(game.bots)) {
            chooseBot(static_cast<int>(next));
        } else {
            setBot(nullptr);
        }
    } else if (action == GameAction::Mute) {
        preference::muted.set(!preference::muted.get());
        showNotice(preference::muted.get() ? tr("Sound off") : tr("Sound on"));
    } else if (action == GameAction::Faster && m_bot) {
        constexpr std::array<double, 3> speeds{8, 32, 256};
        const auto* faster = std::ranges::upper_bound(speeds, m_session->speed());
        m_session->setSpeed(faster == speeds.end() ? 1 : *faster);
        showNotice(tr("%1× speed").arg(m_session->speed()));
    } else {
        return false;
    }
    return true;
}

void PlayScreen::updatePointer() {
    const bool steering = m_session && m_session->state() == Session::State::Playing && !m_session->isReplaying() &&
                          !m_bot && m_session->level().game->pointer == PointerUse::Steers;
    m_view->viewport()->setCursor(steering ? Qt::BlankCursor : Qt::ArrowCursor);
}

void PlayScreen::attach(std::unique_ptr<Session> session, Hud::Progress progress) {
    setBot(nullptr);
    Gamepads::shared().setInPlay(false);
    m_hud->setSession(session.get(), progress);
    m_view->setSession(session.get());
    m_session = std::move(session);
    m_controls.releaseAll();
    m_notice->hide();
    m_lastNotice = {};
    m_botHasPlayed = false;
}

Card PlayScreen::resultCard() const {
    const Level& level = m_session->level();
    if (m_session->state() == Session::State::Lost) {
        return {level.game->lostTitle.text(), ink::bad, m_lastNotice.text()};
    }
    const Simulation& end = m_session->simulation();
    const QString figures = tr("Time %1  ·  Score %2").arg(clockTime(end.ticks())).arg(end.score());
    return {level.game->wonTitle.text(), ink::good,
            (level.about.get(common::ending) + QStringLiteral("\n\n") + figures).trimmed()};
}

void PlayScreen::showCard(const std::optional<Card>& card) {
    if (CardWidget* old = std::exchange(m_card, nullptr)) {
        setFocus();
        old->hide();
        // The card may be closing itself, from one of its buttons.
        old->deleteLater();
    }
    m_card = card ? new CardWidget(*card, this) : nullptr;
    if (m_card) {
        m_notice->hide();
        placeFloating();
        m_card->show();
        m_card->setFocus();
    }
}

void PlayScreen::onStateChanged(Session::State state) {
    updatePointer();
    Gamepads::shared().setInPlay(state == Session::State::Playing);
    showCard(cardFor(state));
    if (state == Session::State::Paused && !m_card) {
        showNotice(tr("Paused"));
        m_noticeTimer.stop();
    } else if (!m_noticeTimer.isActive()) {
        m_notice->hide();
    }
    if (state == Session::State::Playing) {
        setFocus();
    }
}

void PlayScreen::onEvent(const GameEvent& event) {
    if (!event.kind->notice.isEmpty()) {
        m_lastNotice = event.kind->notice;
        showNotice(m_lastNotice.text());
    }
}

void PlayScreen::showNotice(const QString& text) {
    m_notice->setText(text);
    m_notice->adjustSize();
    placeFloating();
    m_notice->show();
    m_noticeTimer.start();
}

void PlayScreen::placeFloating() {
    const QRect area = m_view->geometry();
    m_notice->move(area.center().x() - m_notice->width() / 2, area.top() + 16);
    if (m_card) {
        m_card->fitInto(area.size());
        QRect place = m_card->rect();
        place.moveCenter(area.center());
        // How a game ended stays in view.
        if (m_session && m_session->isOver() &&
            m_view->positionOf(m_session->simulation().focus()).y() < area.height() * 0.6) {
            place.moveBottom(std::max(place.bottom(), area.bottom() - 12));
        }
        m_card->move(place.topLeft());
    }
}

void PlayScreen::keyPressEvent(QKeyEvent* event) {
    const bool stale = event->isAutoRepeat() || event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
    if (!stale && event->key() == Qt::Key_Escape) {
        onEscape();
    } else {
        const std::optional<KeySlot> slot = m_line.keys.find(*event);
        event->setAccepted(slot && press(*slot, stale));
    }
}

/// Returns whether the game had a use for it.
bool PlayScreen::press(KeySlot slot, bool repeated) {
    if (m_session && !repeated && runCommand(slot.action)) {
        return true;
    }
    if (m_card || !buttonOf(slot.action)) {
        return false;
    }
    m_controls.press(slot, repeated);
    if (!repeated && slot.action != GameAction::Run) {
        takeOver();
    }
    return true;
}

/// On a card, the game has only the buttons that resume and restart it.
void PlayScreen::onPad(PadEvent& event) {
    const bool resumes = event.action == GameAction::Pause && m_session && m_session->state() == Session::State::Paused;
    event.setAccepted(!m_card || resumes || event.action == GameAction::Restart);
    if (event.phase == PadEvent::Phase::Release) {
        m_controls.release(PlayControls::padSlot(event.action));
    } else if (event.isAccepted()) {
        press(PlayControls::padSlot(event.action), event.phase == PadEvent::Phase::Repeat);
    }
}

/// A game key, pressed while a recording runs, resumes play from that moment.
void PlayScreen::takeOver() {
    if (m_session && m_session->isReplaying()) {
        m_session->takeOver();
        m_session->play();
    }
}

void PlayScreen::keyReleaseEvent(QKeyEvent* event) {
    const std::optional<KeySlot> slot = m_line.keys.find(*event);
    if (slot && !event->isAutoRepeat()) {
        m_controls.release(*slot);
    }
    event->setAccepted(slot.has_value());
}

void PlayScreen::focusInEvent(QFocusEvent* /*event*/) {
    if (m_card) {
        m_card->setFocus();
    }
}

void PlayScreen::focusOutEvent(QFocusEvent* /*event*/) {
    m_controls.releaseAll();
}

bool PlayScreen::event(QEvent* event) {
    if (event->type() == QEvent::WindowDeactivate && m_session) {
        m_session->pause();
    } else if (event->type() == QEvent::LanguageChange) {
        showControls();
    } else if (event->type() == PadEvent::eventType) {
        onPad(*static_cast<PadEvent*>(event));
        return true;
    } else if (event->type() == QEvent::ShortcutOverride) {
        // A key that the player has bound comes before the window's shortcut.
        const auto* key = static_cast<QKeyEvent*>(event);
        if (!key->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier) && m_line.keys.find(*key)) {
            event->accept();
            return true;
        }
    }
    return QWidget::event(event);
}

bool PlayScreen::eventFilter(QObject* /*watched*/, QEvent* event) {
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseMove:
        if (m_session && m_session->level().game->pointer != PointerUse::None) {
            const auto* mouse = static_cast<QMouseEvent*>(event);
            m_controls.pointerMoved(m_view->placeAt(mouse->position()));
            m_controls.setMouseButtonDown(mouse->buttons().testFlag(Qt::LeftButton));
        }
        break;
    case QEvent::Resize:
        placeFloating();
        break;
    default:
        break;
    }
    return false;
}

} // namespace cellblock
