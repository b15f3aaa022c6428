#pragma once

#include "analysis/Check.h"
#include "analysis/LatestJob.h"

namespace cellblock {

/// Keeps what the game's own rules say about a level up to date, off the GUI thread.
class LiveAnalysis : public QObject {
    Q_OBJECT

public:
    /// The level as the real simulation starts it, with no player.
    struct Preview {
        std::shared_ptr<const Simulation> simulation;
        std::vector<RouteTrace> routes;
        std::vector<HudItem> tally;

        const RouteTrace* routeOf(EntityId id) const;
    };

    LiveAnalysis();

    void restart(const Level& level);

    /// Of the latest state that it has caught up with; at first, empty.
    const Preview& preview() const { return m_preview; }
    const Report& report() const { return m_report; }

    /// Whether the report is of an earlier state of the level.
    bool isChecking() const { return m_checkJob.isBusy(); }
    bool isSettled() const { return !isChecking() && !m_previewJob.isBusy(); }

Q_SIGNALS:
    void previewChanged();

    /// Also when the report goes out of date.
    void reportChanged();

private:
    Preview m_preview;
    Report m_report;
    LatestJob<Preview> m_previewJob;
    LatestJob<Report> m_checkJob;
};

} // namespace cellblock
