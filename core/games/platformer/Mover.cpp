#include "games/platformer/Mover.h"

#include "games/platformer/Parts.h"
#include "grid/Line.h"
#include "sim/InputLog.h"

#include <algorithm>

namespace cellblock::platformer {
namespace {

constexpr Fixed sawHalf = oneCell * 3 / 8;

/// The indices of the points of one lap, which ends where it began.
std::vector<int> lapOrder(int points, common::PatrolMode mode) {
    std::vector<int> order;
    order.reserve(2 * static_cast<std::size_t>(points));
    for (int point = 0; point < points; ++point) {
        order.push_back(point);
    }
    for (int point = points - 2; point > 0 && mode == common::PatrolMode::PingPong; --point) {
        order.push_back(point);
    }
    order.push_back(0);
    return order;
}

} // namespace

Mover::Mover(const Entity& entity, QSize levelSize)
    : m_saw(entity.is(sawType)),
      m_half(m_saw ? Vec{sawHalf, sawHalf} : Vec{entity.properties.get(property::width) * halfCell, halfCell}),
      m_stops{{0, centreOf(entity.cell)}},
      m_range(Body{centreOf(entity.cell), m_half}.cells()),
      m_trace{.id = entity.id} {
    const Route route = entity.route();
    if (route.isEmpty()) {
        return;
    }
    const auto cellOf = [&](int point) { return clamped(route[point].cell, levelSize); };
    const Fixed speed = perTick(entity.properties.get(property::speed));
    if (cellOf(0) != entity.cell) {
        travelTo(cellOf(0), speed);
        m_trace.legs.push_back({-1, 0, {entity.cell, cellOf(0)}});
    }
    m_lapStart = m_stops.back().tick;
    const common::PatrolMode mode = entity.properties.get(common::patrolMode);
    const std::vector<int> order = lapOrder(static_cast<int>(route.size()), mode);
    for (std::size_t leg = 1; leg < order.size(); ++leg) {
        const int from = order[leg - 1];
        const int to = order[leg];
        m_stops.push_back(
            {m_stops.back().tick + toTicks(route[from].properties.get(common::wait)), m_stops.back().place});
        travelTo(cellOf(to), speed);
        if (from != to) {
            m_trace.legs.push_back({from, to, {cellOf(from), cellOf(to)}});
        }
    }
    m_trace.lap = static_cast<Ticks>(std::min<std::int64_t>(m_stops.back().tick - m_lapStart, InputLog::maxTicks));
}

void Mover::travelTo(Cell cell, Fixed speed) {
    const Stop last = m_stops.back();
    const Vec place = centreOf(cell);
    m_stops.push_back({last.tick + (length(place - last.place) + speed / 2) / speed, place});
    m_range |= Body{place, m_half}.cells();
}

Body Mover::bodyAt(Ticks tick) const {
    const std::int64_t time = lap() > 0 && tick > m_lapStart ? m_lapStart + (tick - m_lapStart) % lap() : tick;
    const auto next = std::ranges::upper_bound(m_stops, time, {}, &Stop::tick);
    const Stop& last = *std::prev(next);
    if (next == m_stops.end()) {
        return {last.place, m_half};
    }
    return {last.place + scaled(next->place - last.place, time - last.tick, next->tick - last.tick), m_half};
}

} // namespace cellblock::platformer
