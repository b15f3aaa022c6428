#pragma once

#include "analysis/Check.h"
#include "analysis/LatestJob.h"
#include "sim/Session.h"

namespace cellblock {

struct HeatMap;

/// Keeps what the game's own rules say about a level up to date, off the GUI thread. Each answer is of the latest state
/// of the level that it has caught up with.
class LiveAnalysis : public QObject {
    Q_OBJECT

public:
    struct Preview {
        std::vector<RouteTrace> routes;
        std::vector<HudItem> tally;

        const RouteTrace* routeOf(EntityId id) const;
    };

    LiveAnalysis();

    void restart(const Level& level);

    /// Checks wait for this, so that a level is on screen before one competes with it, and a tab that is never looked
    /// at costs none.
    void beginChecking();

    const Preview& preview() const { return m_preview; }
    const Report& report() const { return m_report; }

    /// The level in the real simulation with nobody playing: time in the editor. Null until the first preview.
    Session* session() const { return m_session.get(); }

    /// A playtest of the level as it is. A large level takes several frames to start, so the usual start is made ahead,
    /// whenever the editing pauses.
    Timeline startPlay(const Playthrough& play) const;

    /// Null for none.
    const HeatMap* heatMap() const { return m_heatMap; }
    void setHeatMap(const HeatMap* map);
    const Shapes& heat() const { return m_heat; }

    /// Whether the report is of an earlier state of the level.
    bool isChecking() const { return !m_checksBegun || m_checkJob.isBusy(); }
    bool isSettled() const;

Q_SIGNALS:
    /// Also when the session's time has moved, or the heat map has changed.
    void previewChanged();

    /// Also when the report goes out of date.
    void reportChanged();

private:
    struct Previewed {
        Preview preview;
        std::shared_ptr<Timeline> timeline;
    };

    using Started = std::shared_ptr<const Simulation>;

    static Previewed makePreview(const Level& level, Ticks now);
    void onPreviewed(Previewed previewed);
    void prepareStart();

    Level m_level;
    bool m_checksBegun = false;
    Preview m_preview;
    Report m_report;
    std::unique_ptr<Session> m_session;
    const HeatMap* m_heatMap = nullptr;
    Shapes m_heat;
    Started m_started; ///< Null until it is of the level as it is.
    QTimer m_pause;
    LatestJob<Previewed> m_previewJob;
    LatestJob<Report> m_checkJob;
    LatestJob<Shapes> m_heatJob;
    LatestJob<Started> m_startJob;
};

} // namespace cellblock
