#include "document/LiveAnalysis.h"

#include "games/Game.h"

namespace cellblock {
namespace {

/// What a game has worked out about a large level takes most of a frame to free.
template <class... Values>
void freeInBackground(Values... values) {
    runYielding([doomed = new std::tuple<Values...>(std::move(values)...)] { delete doomed; });
}

} // namespace

const RouteTrace* LiveAnalysis::Preview::routeOf(EntityId id) const {
    const auto found = std::ranges::find(routes, id, &RouteTrace::id);
    return found == routes.end() ? nullptr : &*found;
}

LiveAnalysis::LiveAnalysis()
    : m_previewJob(LatestJob<Previewed>::Overtaken::Deliver, std::bind_front(&LiveAnalysis::onPreviewed, this)),
      m_checkJob(LatestJob<Report>::Overtaken::Cancel,
                 [this](Report report) {
                     m_report = std::move(report);
                     prepareStart();
                     Q_EMIT reportChanged();
                 }),
      m_heatJob(LatestJob<Shapes>::Overtaken::Cancel,
                [this](Shapes heat) {
                    m_heat = std::move(heat);
                    Q_EMIT previewChanged();
                }),
      m_startJob(LatestJob<Started>::Overtaken::Cancel, [this](Started started) { m_started = std::move(started); }) {
    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::milliseconds(150));
    connect(&m_pause, &QTimer::timeout, this, &LiveAnalysis::prepareStart);
}

void LiveAnalysis::restart(const Level& level) {
    m_level = level;
    m_startJob.cancel();
    if (m_started) {
        freeInBackground(std::exchange(m_started, nullptr));
    }
    const Ticks now = m_session ? m_session->simulation().ticks() : 0;
    m_previewJob.request([level, now](const std::stop_token&) { return makePreview(level, now); });
    const bool wasChecking = isChecking();
    if (m_checksBegun) {
        m_checkJob.request(std::bind_front(checkLevel, level));
        m_pause.start();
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
        m_pause.start();
    }
}

bool LiveAnalysis::isSettled() const {
    return !isChecking() && !m_previewJob.isBusy() && !m_heatJob.isBusy() && !m_startJob.isBusy();
}

void LiveAnalysis::prepareStart() {
    if (!m_started && !m_startJob.isBusy()) {
        m_startJob.request([level = m_level](const std::stop_token&) -> Started {
            return level.game->start(level, defaultStart(level));
        });
    }
}

Timeline LiveAnalysis::startPlay(const Playthrough& play) const {
    if (m_started && play.start == defaultStart(m_level)) {
        return {m_started->clone(), m_level, play};
    }
    return {m_level, play};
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
    Preview old = std::exchange(m_preview, std::move(previewed.preview));
    if (m_session) {
        freeInBackground(std::move(old), m_session->replaceTimeline(std::move(*previewed.timeline)));
    } else {
        m_session = std::make_unique<Session>(std::move(*previewed.timeline));
        connect(m_session.get(), &Session::advanced, this, &LiveAnalysis::previewChanged);
        Q_EMIT previewChanged();
    }
}

} // namespace cellblock
