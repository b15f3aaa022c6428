#include "document/PlaytestRecord.h"

namespace cellblock {
namespace {

/// Of the trail, of the marks, and of all alert curves together.
constexpr std::size_t mostPoints = 200'000;

/// Drops every other point of the older half, so that a long run loses detail and not its beginning.
template <class T>
void thinOut(std::vector<T>& points, std::size_t most) {
    if (points.size() > most) {
        const std::size_t quarter = points.size() / 4;
        for (std::size_t index = 0; index < quarter; ++index) {
            points[index] = points[2 * index];
        }
        points.erase(points.begin() + quarter, points.begin() + 2 * quarter);
    }
}

template <class T, class Continues>
void extend(std::vector<PlaytestRecord::Timed<T>>& points, Ticks tick, T value, Continues continues) {
    if (points.size() >= 2 && continues(points[points.size() - 2].value, points.back().value, value)) {
        points.pop_back();
    }
    points.push_back({tick, value});
}

bool isLevel(double first, double second, double third) {
    return first == second && second == third;
}

bool isStraight(QPointF first, QPointF second, QPointF third) {
    const QPointF before = second - first;
    const QPointF after = third - second;
    return std::abs(before.x() * after.y() - before.y() * after.x()) < 1e-5 && QPointF::dotProduct(before, after) >= 0;
}

} // namespace

void PlaytestRecord::add(const Simulation& simulation, const GameEvents& events) {
    constexpr double markSide = 0.7;
    constexpr std::size_t leastPerCurve = 500;
    const Ticks tick = simulation.ticks();
    extend(trail, tick, simulation.focus(), isStraight);
    for (const GameEvent& event : events) {
        if (!event.kind->mark.isEmpty()) {
            marks.push_back({tick, {event.kind->mark, event.place, {markSide, markSide}}});
        }
    }
    thinOut(trail, mostPoints);
    thinOut(marks, mostPoints);
    const std::vector<AgentStatus> agents = simulation.agents();
    alerts.resize(agents.size());
    for (std::size_t index = 0; index < agents.size(); ++index) {
        alerts[index].agent = agents[index].id;
        extend(alerts[index].points, tick, agents[index].alert, isLevel);
        thinOut(alerts[index].points, std::max(mostPoints / agents.size(), leastPerCurve));
    }
}

void PlaytestRecord::truncate(const Simulation& simulation) {
    const Ticks now = simulation.ticks();
    const auto fromNowOn = [now](const auto& point) { return point.tick >= now; };
    std::erase_if(trail, fromNowOn);
    std::erase_if(marks, [now](const auto& mark) { return mark.tick > now; });
    for (AlertCurve& curve : alerts) {
        std::erase_if(curve.points, fromNowOn);
    }
    add(simulation, {});
}

void PlaytestRecord::draw(Frame& frame) const {
    // More than this would cost frames, and be a tangle that says nothing.
    constexpr std::size_t mostDrawn = 400;
    shape::Polyline line{.colour = 0xd0ff8a3d};
    for (const auto& point : std::span(trail).last(std::min(trail.size(), mostDrawn))) {
        line.points.push_back(point.value);
    }
    frame.under.emplace_back(std::move(line));
    for (const auto& mark : std::span(marks).last(std::min(marks.size(), mostDrawn))) {
        frame.sprites.push_back(mark.value);
    }
}

} // namespace cellblock
