#include "games/prison/Validators.h"

#include "analysis/PlacementValidators.h"
#include "games/prison/Tiles.h"
#include "games/prison/guards/Roster.h"
#include "games/prison/proof/Reachability.h"

#include <set>

namespace cellblock::prison {
namespace {

BitGrid reachFrom(const Level& level, Cell start) {
    return findReach(Layout(level), start).cells;
}

std::u32string_view blockersOf(const Entity& entity) {
    if (entity.is(cameraType)) {
        return {};
    }
    return entity.is(guardType) ? tilesThatStopGuards : tilesThatStopPlayer;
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
                                    point.cell, moveOutOfWall({entity.id, number - 1}, tilesThatStopGuards)});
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
                                plan.cellOf(leg.to),
                                fixByRemoving({entity.id, leg.from < 0 ? 0 : std::max(leg.from, leg.to)})});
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
        if (!access.opens(door) && !door.switched) {
            Entity key{&keyType};
            key.properties.set(property::colour, door.colour);
            problems.push_back(
                {Severity::Warning, "door-without-key",
                 Text::tr("The level has no %1 key, so only guards can pass the door at %2.")
                     .arg(colourName(door.colour), Text::place(door.cell)),
                 door.cell,
                 fixByAdding(placement, Text::tr("Add a %1 key").arg(colourName(door.colour)), key, door.cell)});
        }
    }
}

void findLooseSwitches(const Level& level, Problems& problems) {
    std::set<QString> names;
    for (const Entity& entity : level.entities) {
        if (entity.is(doorType) || entity.is(cameraType)) {
            names.insert(entity.properties.get(common::name));
        }
    }
    names.erase(QString());
    for (const Entity& entity : level.entities) {
        if (!entity.is(switchType)) {
            continue;
        }
        QStringList known = entity.properties.get(property::targets);
        const auto unknown = std::ranges::find_if(known, [&](const QString& name) { return !names.contains(name); });
        if (known.isEmpty()) {
            problems.push_back({Severity::Warning, "switch-without-targets",
                                Text::tr("%1 has no targets, so it does nothing.").arg(entity.displayName()),
                                entity.cell, fixByRemoving({entity.id})});
        } else if (unknown != known.end()) {
            const QString message =
                Text::tr("%1 targets \"%2\", but no door or camera has that name.").arg(entity.displayName(), *unknown);
            known.removeIf([&](const QString& name) { return !names.contains(name); });
            problems.push_back(
                {Severity::Error, "unknown-target", message, entity.cell,
                 fixSpot(Text::tr("Remove the unknown targets"), {entity.id},
                         [known](const Level&, Cell&, Properties& own) { own.set(property::targets, known); })});
        }
    }
}

} // namespace

constexpr Placement placement{.player = &playerType,
                              .exit = &exitType,
                              .blockers = tilesThatStopPlayer,
                              .obstacle = Phrase::tr("a wall, bars or a fence"),
                              .blockersOf = blockersOf,
                              .reach = reachFrom};

std::vector<Validator> validators() {
    return {findMisplaced<placement>, findWaypointsInWalls, findBlockedLegs,
            findDoorsWithoutKeys,     findBlankSigns,       findLooseSwitches};
}

} // namespace cellblock::prison
