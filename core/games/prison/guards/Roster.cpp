#include "games/prison/guards/Roster.h"

#include "games/prison/Tiles.h"

#include <map>

namespace cellblock::prison {
namespace {

/// Rounded up, so that the whole way takes no longer than was asked.
Alert alertPerTick(double secondsForAll) {
    const Ticks ticks = std::max(toTicks(secondsForAll), 1);
    return (fullAlert + ticks - 1) / ticks;
}

Eyes readEyes(const Properties& own) {
    return {toFixed(own.get(property::range)), toTurn(own.get(property::fov))};
}

Duty readDuty(const Entity& guard, const Properties& rules, const Pathfinder& paths, Random random) {
    const Properties& own = guard.properties;
    const Gait gait{.firstHeading = toAngle(own.get(property::face)),
                    .speedPerSecond = toFixed(own.get(property::speed)),
                    .turnPerTick = toTurn(own.get(property::turnRate, rules) / ticksPerSecond) + 1,
                    .startDelay = toTicks(own.get(property::startDelay)),
                    .jitter = toTicks(own.get(property::jitter)),
                    .random = random};
    return {.id = guard.id,
            .schedule = {patrolOf(guard), gait, paths},
            .eyes = readEyes(own),
            .walkPerTick = perTick(own.get(property::speed)),
            .chasePerTick = perTick(own.get(property::chaseSpeed)),
            .turnPerTick = gait.turnPerTick,
            .risePerTick = alertPerTick(own.get(property::alertRise, rules)),
            .fallPerTick = alertPerTick(own.get(property::alertFall, rules)),
            .hearing = toFixed(own.get(property::hearing, rules)),
            .callRadius = toFixed(own.get(property::callRadius, rules)),
            .searchTime = toTicks(own.get(property::searchTime, rules))};
}

CameraMount readCamera(const Entity& camera, const Properties& rules) {
    const Properties& own = camera.properties;
    const Turn arc = toTurn(own.get(property::sweep));
    return {.id = camera.id,
            .eyes = readEyes(own),
            .rest = {centreOf(camera.cell), toAngle(own.get(property::face))},
            .sweep = arc,
            .period = arc == 0 ? 1 : toTicks(own.get(property::period)),
            .risePerTick = alertPerTick(own.get(property::alertRise, rules)),
            .fallPerTick = alertPerTick(own.get(property::alertFall, rules)),
            .callRadius = toFixed(own.get(property::callRadius, rules))};
}

} // namespace

Pose CameraMount::poseAt(Ticks tick) const {
    // A triangle wave between -period and period, counted in quarter ticks.
    const int phase = (tick % period * 4 + period) % (4 * period);
    const int swing = period - std::abs(phase - 2 * period);
    return {rest.position, rest.heading + scaled(sweep / 2, swing, period)};
}

Roster::Roster(const Level& level, std::uint32_t seed) : paths(guardPaths(level)), seeThrough(seeThroughCells(level)) {
    std::map<Cell, int> guardsIn;
    for (const Entity& entity : level.entities) {
        if (entity.is(guardType) && entity.cell.isInside(level.size())) {
            // The stream goes by place, so that adding or removing a guard leaves the timing of the others alone.
            const Hash stream = (Hasher() << entity.cell << guardsIn[entity.cell]++).result();
            duties.push_back(readDuty(entity, level.rules, paths, Random(seed, static_cast<std::uint32_t>(stream))));
        } else if (isWorkingCamera(entity, level)) {
            cameras.push_back(readCamera(entity, level.rules));
        }
    }
}

Pathfinder guardPaths(const Level& level) {
    return Pathfinder(level.tiles().cellsWithout(tilesThatStopGuards));
}

PatrolPlan patrolOf(const Entity& guard) {
    PatrolPlan plan{.start = guard.cell,
                    .pingPong = guard.properties.get(common::patrolMode) == common::PatrolMode::PingPong};
    for (const Waypoint& point : guard.route()) {
        PatrolStop stop{point.cell, toTicks(point.properties.get(common::wait))};
        if (point.properties.has(property::pointFace)) {
            stop.face = toAngle(point.properties.get(property::pointFace));
        }
        plan.stops.push_back(stop);
    }
    return plan;
}

} // namespace cellblock::prison
