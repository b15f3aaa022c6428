#include "document/LiveAnalysis.h"

#include "games/Game.h"

namespace cellblock {

const RouteTrace* LiveAnalysis::Preview::routeOf(EntityId id) const {
    const auto found = std::ranges::find(routes, id, &RouteTrace::id);
    return found == routes.end() ? nullptr : &*found;
}

LiveAnalysis::LiveAnalysis()
    : m_previewJob(LatestJob<Previewed>::Overtaken::Deliver, std::bind_front(&LiveAnalysis::onPreviewed, this)),
      m_checkJob(LatestJob<Report>::Overtaken::Cancel,
                 [this](Report report) {
                     m_report = std::move(report);
                     Q_EMIT reportChanged();
                 }),
      m_heatJob(LatestJob<Shapes>::Overtaken::Cancel, [this](Shapes heat) {
          m_heat = std::move(heat);
          Q_EMIT previewChanged();
      }) {}

void LiveAnalysis::restart(const Level& level) {
    m_level = level;
    const Ticks now = m_session ? m_session->simulation().ticks() : 0;
    m_previewJob.request([level, now](const std::stop_token&) { return makePreview(level, now); });
    const bool wasChecking = isChecking();
    if (m_checksBegun) {
        m_checkJob.request(std::bind_front(checkLevel, level));
    }
    if (m_heatMap != nullptr) {
        m_heatJob.request(std::bind_front(m_heatMap->draw, level));
    }
    if (!wasChecking) {
        Q_EMIT reportChanged();
    }
}

void LiveAnalysis::beginChecking() {
    if (!std::exchange(m_checksBegun, true)) {
        m_checkJob.request(std::bind_front(checkLevel, m_level));
    }
}

void LiveAnalysis::setHeatMap(const HeatMap* map) {
    m_heatMap = map;
    m_heat.clear();
    m_heatJob.cancel();
    if (map != nullptr) {
        m_heatJob.request(std::bind_front(map->draw, m_level));
    }
    Q_EMIT previewChanged();
}

LiveAnalysis::Previewed LiveAnalysis::makePreview(const Level& level, Ticks now) {
    constexpr Ticks minute = 60 * ticksPerSecond;
    Playthrough idle{defaultStart(level)};
    idle.start.withoutPlayer = true;
    Previewed made{.timeline = std::make_shared<Timeline>(level, idle)};
    made.preview.routes = made.timeline->simulation().routes();
    if (level.game->tally != nullptr) {
        made.preview.tally = level.game->tally(level);
    }
    // Whole minutes, and enough of them for the longest lap.
    Ticks longest = 0;
    for (const RouteTrace& route : made.preview.routes) {
        longest = std::max(longest, route.lap.value_or(0));
    }
    made.timeline->record({}, std::min(longest / minute + 1, 10) * minute);
    made.timeline->seek(now);
    return made;
}

void LiveAnalysis::onPreviewed(Previewed previewed) {
    m_preview = std::move(previewed.preview);
    if (m_session) {
        m_session->replaceTimeline(std::move(*previewed.timeline));
    } else {
        m_session = std::make_unique<Session>(std::move(*previewed.timeline));
        connect(m_session.get(), &Session::advanced, this, &LiveAnalysis::previewChanged);
        Q_EMIT previewChanged();
    }
}

} // namespace cellblock
