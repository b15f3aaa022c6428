#include "grid/PatrolSchedule.h"

#include <algorithm>
#include <limits>

namespace cellblock {

PatrolSchedule::PatrolSchedule(PatrolPlan plan, const Gait& gait, const Pathfinder& paths)
    : m_plan(std::move(plan)), m_gait(gait), m_legs(findLegs(m_plan, paths)) {
    Pose pose{centreOf(m_plan.start), gait.firstHeading};
    m_stages.emplace_back();
    addMove(pose, pose.position, pose.heading, gait.startDelay);
    m_end = gait.startDelay;

    const auto walkable = std::ranges::find(m_legs, nullptr, &PatrolLeg::trip) - m_legs.begin();
    if (m_legs.empty() || walkable < std::ssize(m_legs)) {
        for (int leg = 0; leg < walkable; ++leg) {
            addStage(pose, leg, leg);
        }
        return;
    }
    addStage(pose, 0, 0);
    // The first lap begins with the heading of the walk in, and every other with that of the lap before.
    addLap(pose);
    const Time repeatFrom = m_end;
    addLap(pose);
    m_lap = m_end - repeatFrom;
}

void PatrolSchedule::addLap(Pose& pose) {
    const auto legs = static_cast<int>(m_legs.size());
    if (legs == 1) {
        return;
    }
    for (int leg = 1; leg < legs; ++leg) {
        addStage(pose, leg, m_legs[leg].to);
    }
    for (int leg = legs - 1; m_plan.pingPong && leg > 0; --leg) {
        addStage(pose, leg, m_legs[leg].from);
    }
}

void PatrolSchedule::addStage(Pose& pose, int leg, int stop) {
    m_stages.push_back({m_end, leg, stop});
    std::vector<Cell> corners = m_legs[leg].trip->corners;
    if (stop != m_legs[leg].to) {
        std::ranges::reverse(corners);
    }
    m_stages.back().moves.reserve(corners.size());
    for (const Cell corner : std::span(corners).subspan(1)) {
        addMove(pose, centreOf(corner), angleOf(centreOf(corner) - pose.position), 0);
    }
    addMove(pose, pose.position, m_plan.stops[stop].face.value_or(pose.heading), m_plan.stops[stop].wait);
    m_end += m_stages.back().moves.back().end + slack();
}

void PatrolSchedule::addMove(Pose& pose, Vec to, Angle heading, Ticks wait) {
    const Time distance = length(to - pose.position);
    const auto walkTicks =
        static_cast<Ticks>((distance * ticksPerSecond + m_gait.speedPerSecond / 2) / m_gait.speedPerSecond);
    const Ticks turnTicks = (std::abs(heading - pose.heading) + m_gait.turnPerTick - 1) / m_gait.turnPerTick;
    const Ticks ticks = std::max({walkTicks, turnTicks, wait});
    std::vector<Move>& moves = m_stages.back().moves;
    const Time start = moves.empty() ? 0 : moves.back().end;
    moves.push_back({start + ticks, ticks, walkTicks, pose.position, to, pose.heading, heading});
    pose = {to, heading};
}

std::optional<Ticks> PatrolSchedule::lap() const {
    if (!m_lap) {
        return std::nullopt;
    }
    return static_cast<Ticks>(std::min<Time>(*m_lap, std::numeric_limits<Ticks>::max()));
}

std::pair<const PatrolSchedule::Stage&, PatrolSchedule::Time> PatrolSchedule::locate(Ticks tick) const {
    Time skipped = 0;
    if (tick >= m_end && m_lap.value_or(0) > 0) {
        skipped = ((tick - m_end) / *m_lap + 1) * *m_lap;
    }
    const Stage& stage = *std::prev(std::ranges::upper_bound(m_stages, tick - skipped, {}, &Stage::start));
    const Time slotStart = stage.start + skipped;
    Time late = 0;
    if (slack() > 0 && stage.leg >= 0) {
        late = static_cast<Time>(scramble(m_gait.random.state() + scramble(slotStart)) % (slack() + 1));
    }
    return {stage, std::max<Time>(tick - slotStart - late, 0)};
}

Pose PatrolSchedule::poseAt(Ticks tick) const {
    const auto [stage, time] = locate(tick);
    const auto move = std::ranges::upper_bound(stage.moves, time, {}, &Move::end);
    if (move == stage.moves.end()) {
        return {stage.moves.back().to, stage.moves.back().lastHeading};
    }
    const Time elapsed = time - (move->end - move->ticks);
    const Time walked = elapsed - (move->ticks - move->walkTicks);
    const auto turned = static_cast<Turn>(std::min<Time>(elapsed * m_gait.turnPerTick, halfTurn));
    return {walked > 0 ? move->from + scaled(move->to - move->from, walked, move->walkTicks) : move->from,
            turnTowards(move->firstHeading, move->lastHeading, turned), walked >= 0 && time > 0};
}

std::optional<PatrolSchedule::Errand> PatrolSchedule::errandAt(Ticks tick) const {
    const Stage& stage = locate(tick).first;
    if (stage.leg < 0) {
        return std::nullopt;
    }
    return Errand{m_legs[stage.leg].trip.get(), m_plan.cellOf(stage.stop)};
}

} // namespace cellblock
