#include "games/prison/Validators.h"

#include "games/prison/Roster.h"
#include "games/prison/Tiles.h"

namespace cellblock::prison {
namespace {

/// What lies outside the level is left to the common validators.
bool isBlocked(const Level& level, Cell cell, std::u32string_view by) {
    return cell.isInside(level.size()) && holds(level.tiles(), cell, by);
}

void findNoPlayer(const Level& level, Problems& problems) {
    if (level.entities.first(playerType) == nullptr) {
        problems.push_back({Severity::Error, "no-player", Text::tr("The level has no player.")});
    }
}

void findNoExit(const Level& level, Problems& problems) {
    if (level.entities.first(exitType) == nullptr) {
        problems.push_back({Severity::Error, "no-exit", Text::tr("The level has no exit.")});
    }
}

void findEntitiesInWalls(const Level& level, Problems& problems) {
    for (const Entity& entity : level.entities) {
        const bool mayHangOnWall = entity.is(signType) || entity.is(propType) || entity.is(unknownEntityType);
        if (!mayHangOnWall &&
            isBlocked(level, entity.cell, entity.is(guardType) ? tilesThatStopGuards : tilesThatStopPlayer)) {
            problems.push_back({Severity::Error, "in-wall",
                                Text::tr("%1 is inside a wall, bars or a fence.").arg(entity.displayName()),
                                entity.cell});
        }
    }
}

void findWaypointsInWalls(const Level& level, Problems& problems) {
    for (const Entity& entity : level.entities) {
        int number = 0;
        for (const Waypoint& point : entity.route()) {
            ++number;
            if (isBlocked(level, point.cell, tilesThatStopGuards)) {
                problems.push_back({Severity::Error, "waypoint-in-wall",
                                    Text::tr("Point %1 of %2 is inside a wall, bars or a fence.")
                                        .arg(QString::number(number), entity.displayName()),
                                    point.cell});
            }
        }
    }
}

void findBlockedLegs(const Level& level, Problems& problems) {
    const Pathfinder paths = guardPaths(level);
    for (const Entity& entity : level.entities) {
        const PatrolPlan plan = patrolOf(entity);
        for (const PatrolLeg& leg : findLegs(plan, paths)) {
            // An end that is itself in a wall has its own problem.
            if (leg.trip || !paths.open().test(plan.cellOf(leg.from)) || !paths.open().test(plan.cellOf(leg.to))) {
                continue;
            }
            const QString to = QString::number(leg.to + 1);
            problems.push_back({Severity::Error, "patrol-blocked",
                                leg.from < 0 ? Text::tr("%1 has no way to its first point.").arg(entity.displayName())
                                             : Text::tr("%1 has no way from point %2 to point %3.")
                                                   .arg(entity.displayName(), QString::number(leg.from + 1), to),
                                plan.cellOf(leg.to)});
        }
    }
}

void findDoorsWithoutKeys(const Level& level, Problems& problems) {
    const Layout layout(level);
    Access access;
    for (const Item& item : layout.items) {
        access = access.with(item);
    }
    for (const Door& door : layout.doors) {
        if (!access.opens(door.colour)) {
            problems.push_back({Severity::Warning, "door-without-key",
                                Text::tr("The level has no %1 key, so only guards can pass the door at %2.")
                                    .arg(colourName(door.colour), Text::place(door.cell)),
                                door.cell});
        }
    }
}

void findBlankSigns(const Level& level, Problems& problems) {
    for (const Entity& entity : level.entities) {
        if (entity.is(signType) && entity.properties.get(property::signText).trimmed().isEmpty()) {
            problems.push_back(
                {Severity::Warning, "blank-sign", Text::tr("%1 has no text.").arg(entity.displayName()), entity.cell});
        }
    }
}

} // namespace

std::vector<Validator> validators() {
    return {findNoPlayer,    findNoExit,           findEntitiesInWalls, findWaypointsInWalls,
            findBlockedLegs, findDoorsWithoutKeys, findBlankSigns};
}

} // namespace cellblock::prison
