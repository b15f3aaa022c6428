#include "play/PlayView.h"

#include "games/Game.h"
#include "play/settings/Preferences.h"
#include "scene/Blend.h"
#include "scene/Picture.h"

#include <QScreen>

namespace cellblock {
namespace {

/// Keeps the view within the field along one axis, or centres a field that is smaller than the view.
double keepInside(double wanted, double low, double high, double viewLength) {
    return high - low <= viewLength ? (low + high) / 2
                                    : std::clamp(wanted, low + viewLength / 2, high - viewLength / 2);
}

} // namespace

PlayView::PlayView(QWidget* parent) : LevelView(parent) {
    setAccessibleName(tr("Game"));
    setBackgroundBrush(QColor(nightColour));
    setFocusPolicy(Qt::NoFocus);
    m_effectTimer.setSingleShot(true);
    m_effectTimer.setInterval(std::chrono::milliseconds(25));
    connect(&m_effectTimer, &QTimer::timeout, this, &PlayView::runEffects);
    onPreferenceChange(this, [this] { applyPreferences(); });
    applyPreferences();
}

void PlayView::applyPreferences() {
    m_wanted.reducedMotion = preference::reducedMotion.get();
    m_wanted.colourBlind = preference::colourBlind.get();
    if (m_wanted.reducedMotion) {
        m_effects.clear();
    }
    if (Atlas::shared().isColourBlind() != m_wanted.colourBlind) {
        Atlas::shared().setColourBlind(m_wanted.colourBlind);
        window()->update();
    }
    viewport()->update();
}

/// The window may have been moved to another screen, or the screen set to another mode.
void PlayView::followScreen() {
    if (const double rate = screen()->refreshRate(); std::exchange(m_refreshRate, rate) != rate) {
        m_session->setRefreshRate(rate);
    }
}

void PlayView::setSession(Session* session) {
    if (m_session) {
        m_session->disconnect(this);
    }
    m_session = session;
    m_effects.clear();
    m_followed.reset();
    m_wanted = {.reducedMotion = m_wanted.reducedMotion, .colourBlind = m_wanted.colourBlind};
    m_refreshRate = 0;
    m_zoomFactor = 1;
    setGame(session == nullptr ? nullptr : session->level().game);
    if (session == nullptr) {
        return;
    }
    connect(session, &Session::advanced, this, &PlayView::onAdvanced);
    followScreen();
    connect(session, &Session::glided, this, &PlayView::onAdvanced);
    connect(session, &Session::stateChanged, this, &PlayView::onAdvanced);
    connect(session, &Session::jumped, this, [this] { m_effects.clear(); });
    connect(session, &Session::happened, this, [this](const GameEvent& event) {
        if (m_wanted.reducedMotion) {
            return;
        }
        if (!m_effects.isRunning()) {
            m_effectClock.start();
        }
        m_effects.add(event);
    });
    aimCamera();
}

void PlayView::setOverlays(OverlaySet overlays) {
    m_wanted.overlays = overlays;
    viewport()->update();
}

void PlayView::inspect(std::optional<EntityId> agent) {
    m_wanted.inspected = agent;
    viewport()->update();
}

void PlayView::setHover(std::optional<QPointF> place) {
    m_wanted.hover = place;
    // A running game draws again soon enough.
    if (m_session && m_session->state() != Session::State::Playing) {
        viewport()->update();
    }
}

void PlayView::follow(std::optional<EntityId> agent) {
    m_followed = agent;
    aimCamera();
}

void PlayView::zoomBy(double factor) {
    constexpr double closest = 3;
    if (m_session) {
        m_zoomFactor = std::clamp(m_zoomFactor * factor, std::min(1.0, wholeFieldZoom() / ownZoom()), closest);
        aimCamera();
    }
}

QRectF PlayView::field() const {
    return m_session->level().game->framing.fieldOf(m_session->level());
}

void PlayView::compose(Frame& frame, const QRectF& visible) {
    if (m_session) {
        m_wanted.visible = visible;
        const Session::Moment moment = m_session->moment();
        moment.from->draw(frame, m_wanted);
        if (moment.to != nullptr) {
            Frame next;
            moment.to->draw(next, m_wanted);
            blend(frame, next, moment.share);
        }
        if (m_bot != nullptr) {
            m_bot->draw(frame, m_wanted);
        }
        m_effects.draw(frame.over, cellAspect());
    }
}

void PlayView::resizeEvent(QResizeEvent* event) {
    LevelView::resizeEvent(event);
    aimCamera();
}

void PlayView::onAdvanced() {
    followScreen();
    aimCamera();
    runEffects();
}

void PlayView::aimCamera() {
    if (!m_session) {
        return;
    }
    const QRectF area = field();
    const double zoom = ownZoom() * m_zoomFactor;
    const QSizeF cell = cellSizeAt(zoom);
    const auto [from, to, share] = m_session->moment();
    const QPointF wanted = to == nullptr ? targetIn(*from) : blend(targetIn(*from), targetIn(*to), share);
    setCamera({{keepInside(wanted.x(), area.left(), area.right(), viewport()->width() / cell.width()),
                keepInside(wanted.y(), area.top(), area.bottom(), viewport()->height() / cell.height())},
               zoom});
}

double PlayView::ownZoom() const {
    constexpr double mostEnlarged = 2;
    const int rows = m_session->level().game->framing.rows;
    if (rows == 0) {
        return wholeFieldZoom();
    }
    // A small level grows to fill the view.
    const double usual = std::max(viewport()->height(), rows) / (rows * cellAspect());
    return std::clamp(wholeFieldZoom(), usual, usual * mostEnlarged);
}

double PlayView::wholeFieldZoom() const {
    return zoomToFit(field().size(), viewport()->size().expandedTo({1, 1}), cellAspect());
}

QPointF PlayView::targetIn(const Simulation& simulation) const {
    if (m_followed) {
        for (const AgentStatus& agent : simulation.agents()) {
            if (agent.id == m_followed) {
                return agent.position;
            }
        }
    }
    return simulation.focus();
}

void PlayView::runEffects() {
    if (m_effects.isRunning()) {
        m_effects.advance(static_cast<double>(m_effectClock.restart()) / 1000);
        m_effectTimer.start();
    }
    viewport()->update();
}

} // namespace cellblock
