#include "games/prison/Validators.h"

#include "analysis/QuickFixes.h"
#include "games/prison/Reachability.h"
#include "games/prison/Roster.h"
#include "games/prison/Tiles.h"

#include <set>

namespace cellblock::prison {
namespace {

/// What lies outside the level is left to the common validators.
bool isBlocked(const Level& level, Cell cell, std::u32string_view by) {
    return cell.isInside(level.size()) && holds(level.tiles(), cell, by);
}

QuickFix moveOutOfWall(Spot spot, std::u32string_view blockers) {
    return {Text::tr("Move it to the nearest free cell"), [spot, blockers](Level& level) {
                editSpot(level, spot, [&](const Level&, Cell& cell, Properties&) {
                    cell = nearestCell(level.size(), cell, [&](Cell each) {
                               return !holds(level.tiles(), each, blockers);
                           }).value_or(cell);
                    // In a level that is all wall, it gets a cell of its own.
                    if (holds(level.tiles(), cell, blockers)) {
                        level.layers.first().set(cell, emptyTile);
                    }
                });
            }};
}

/// Adds it as near to `wish` as it can, on empty floor that the player, if there is one, can get to.
QuickFix addEntity(const QString& label, const Entity& entity, Cell wish) {
    return {label, [entity, wish](Level& level) {
                const Result<Cell> start = startCell(level, {});
                BitGrid vacant =
                    start ? findReach(Layout(level), *start).cells : level.tiles().cellsWithout(tilesThatStopPlayer);
                for (const Entity& other : level.entities) {
                    vacant.set(other.cell, false);
                }
                Entity added = entity;
                added.cell = nearestCell(level.size(), wish, [&](Cell cell) {
                                 return vacant.test(cell);
                             }).value_or(start ? *start : Cell());
                level.entities.add(std::move(added));
            }};
}

void findNoPlayer(const Level& level, Problems& problems) {
    if (level.entities.first(playerType) == nullptr) {
        problems.push_back({Severity::Error, "no-player", Text::tr("The level has no player."), std::nullopt,
                            addEntity(Text::tr("Add a player"), {&playerType}, {})});
    }
}

void findNoExit(const Level& level, Problems& problems) {
    if (level.entities.first(exitType) == nullptr) {
        problems.push_back(
            {Severity::Error, "no-exit", Text::tr("The level has no exit."), std::nullopt,
             addEntity(Text::tr("Add an exit"), {&exitType}, {level.size().width(), level.size().height()})});
    }
}

void findEntitiesInWalls(const Level& level, Problems& problems) {
    for (const Entity& entity : level.entities) {
        const bool mayHangOnWall =
            entity.is(signType) || entity.is(propType) || entity.is(cameraType) || entity.is(unknownEntityType);
        const std::u32string_view blockers = entity.is(guardType) ? tilesThatStopGuards : tilesThatStopPlayer;
        if (!mayHangOnWall && isBlocked(level, entity.cell, blockers)) {
            problems.push_back({Severity::Error, "in-wall",
                                Text::tr("%1 is inside a wall, bars or a fence.").arg(entity.displayName()),
                                entity.cell, moveOutOfWall({entity.id}, blockers)});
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
            problems.push_back({Severity::Warning, "door-without-key",
                                Text::tr("The level has no %1 key, so only guards can pass the door at %2.")
                                    .arg(colourName(door.colour), Text::place(door.cell)),
                                door.cell,
                                addEntity(Text::tr("Add a %1 key").arg(colourName(door.colour)), key, door.cell)});
        }
    }
}

void findBlankSigns(const Level& level, Problems& problems) {
    for (const Entity& entity : level.entities) {
        if (entity.is(signType) && entity.properties.get(property::signText).trimmed().isEmpty()) {
            problems.push_back({Severity::Warning, "blank-sign", Text::tr("%1 has no text.").arg(entity.displayName()),
                                entity.cell, fixByRemoving({entity.id})});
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

std::vector<Validator> validators() {
    return {findNoPlayer,    findNoExit,           findEntitiesInWalls, findWaypointsInWalls,
            findBlockedLegs, findDoorsWithoutKeys, findBlankSigns,      findLooseSwitches};
}

} // namespace cellblock::prison
