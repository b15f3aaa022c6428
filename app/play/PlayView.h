#pragma once

#include "scene/Effects.h"
#include "scene/LevelView.h"
#include "sim/Bot.h"
#include "sim/Session.h"

#include <QPointer>

namespace cellblock {

/// Draws a session through a camera that follows the game.
class PlayView : public LevelView {
    Q_OBJECT

public:
    explicit PlayView(QWidget* parent = nullptr);

    /// Null shows nothing.
    void setSession(Session* session);
    void setOverlays(OverlaySet overlays);

    /// Its plans are drawn among the overlays. May be null.
    void setBot(const Bot* bot) { m_bot = bot; }

    void inspect(std::optional<EntityId> agent);
    void setHover(std::optional<QPointF> place);

    /// Follows that agent instead of the player.
    void follow(std::optional<EntityId> agent);

    /// Multiplies the game's own zoom, down to where the whole level is in view.
    void zoomBy(double factor);

protected:
    QRectF field() const override;
    void compose(Frame& frame, const QRectF& visible) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void applyPreferences();
    void followScreen();
    void onAdvanced();
    void aimCamera();
    double ownZoom() const;
    double wholeFieldZoom() const;
    QPointF targetIn(const Simulation& simulation) const;
    void runEffects();

    QPointer<Session> m_session;
    const Bot* m_bot = nullptr;
    Viewport m_wanted;
    double m_refreshRate = 0;
    std::optional<EntityId> m_followed;
    double m_zoomFactor = 1;

    Effects m_effects;
    QElapsedTimer m_effectClock;

    /// Lets effects play out while the session stands still.
    QTimer m_effectTimer;
};

} // namespace cellblock
