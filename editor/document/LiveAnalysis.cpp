#include "document/LiveAnalysis.h"

#include "games/Game.h"

namespace cellblock {

const RouteTrace* LiveAnalysis::Preview::routeOf(EntityId id) const {
    const auto found = std::ranges::find(routes, id, &RouteTrace::id);
    return found == routes.end() ? nullptr : &*found;
}

LiveAnalysis::LiveAnalysis()
    : m_previewJob(LatestJob<Preview>::Overtaken::Deliver,
                   [this](Preview preview) {
                       m_preview = std::move(preview);
                       Q_EMIT previewChanged();
                   }),
      m_checkJob(LatestJob<Report>::Overtaken::Cancel, [this](Report report) {
          m_report = std::move(report);
          Q_EMIT reportChanged();
      }) {}

void LiveAnalysis::restart(const Level& level) {
    m_previewJob.request([level](const std::stop_token&) {
        StartOptions start = defaultStart(level);
        start.withoutPlayer = true;
        Preview preview{level.game->start(level, start)};
        preview.routes = preview.simulation->routes();
        if (level.game->tally != nullptr) {
            preview.tally = level.game->tally(level);
        }
        return preview;
    });
    const bool wasChecking = isChecking();
    m_checkJob.request([level](const std::stop_token& stop) { return checkLevel(level, stop); });
    if (!wasChecking) {
        Q_EMIT reportChanged();
    }
}

} // namespace cellblock
