#include "games/prison/Reachability.h"

#include "games/prison/Tiles.h"
#include "grid/FloodFill.h"
#include "grid/Trip.h"

namespace cellblock::prison {
namespace {

/// Each takes a search, and a few are enough to show what is wrong.
constexpr std::size_t mostProblems = 10;

/// The first cell beyond the reach on the shortest way to `goal` that keys and a tool would open.
std::optional<Cell> firstObstacle(const Pathfinder& unlocked, const Reach& reach, Cell start, Cell goal) {
    const std::optional<Path> path = unlocked.find(start, goal);
    if (!path) {
        return std::nullopt;
    }
    Cell cell = start;
    for (const Cell corner : path->corners) {
        // By sides only, so that the cell found is a door or a fence and not one diagonally behind it.
        for (bool sideways = true; cell != corner && reach.cells.test(cell); sideways = !sideways) {
            cell = cell + (sideways ? Cell{sign(corner.x - cell.x), 0} : Cell{0, sign(corner.y - cell.y)});
        }
    }
    return cell;
}

QString describeObstacle(const Layout& layout, const Reach& reach, std::optional<Cell> obstacle) {
    if (!obstacle) {
        return Text::tr("No way leads there, even with every key and a tool.");
    }
    const QString place = Text::place(*obstacle);
    const Door* door = layout.lockAt(*obstacle, reach.access);
    const auto opener = std::ranges::find_if(layout.items, [&](const Item& item) {
        return door != nullptr ? Access().with(item).opens(door->colour) : item.kind == ItemKind::Tool;
    });
    if (opener == layout.items.end()) {
        return door != nullptr ? Text::tr("The %1 door at %2 is in the way, and the level has no key for it.")
                                     .arg(colourName(door->colour), place)
                               : Text::tr("The fence at %1 is in the way, and the level has no tool.").arg(place);
    }
    const QString openerPlace = Text::place(opener->cell);
    return door != nullptr
               ? Text::tr("The %1 door at %2 is in the way, and its key at %3 is out of reach.")
                     .arg(colourName(door->colour), place, openerPlace)
               : Text::tr("The fence at %1 is in the way, and the tool at %2 is out of reach.").arg(place, openerPlace);
}

} // namespace

BitGrid passableCells(const Layout& layout, Access access) {
    BitGrid cells =
        layout.level.tiles().cellsWithout(access.cutsFences() ? tilesThatStopPlayerWithTool : tilesThatStopPlayer);
    for (const Door& door : layout.doors) {
        if (!access.opens(door.colour)) {
            cells.set(door.cell, false);
        }
    }
    return cells;
}

BitGrid walkableFrom(const Layout& layout, Access access, Cell start) {
    BitGrid passable = passableCells(layout, access);
    // A player who starts in a locked door can walk out of it.
    passable.set(start);
    BitGrid reached(passable.size());
    floodFill(
        passable.size(), start, [&](Cell cell) { return passable.test(cell) && !reached.test(cell); },
        [&](Span span) { reached.set(span); });
    return reached;
}

Reach findReach(const Layout& layout, Cell start) {
    Reach reach;
    Access before;
    do {
        before = reach.access;
        reach.cells = walkableFrom(layout, before, start);
        for (const Item& item : layout.items) {
            reach.access = reach.cells.test(item.cell) ? reach.access.with(item) : reach.access;
        }
    } while (reach.access != before);
    return reach;
}

Problems findUnreachable(const Layout& layout, Cell start, const Reach& reach) {
    Problems problems;
    std::optional<Pathfinder> unlocked;
    const auto report = [&](const char* code, const Entity& entity) {
        if (!unlocked) {
            unlocked.emplace(passableCells(layout, Access::everything()));
        }
        const QString why = describeObstacle(layout, reach, firstObstacle(*unlocked, reach, start, entity.cell));
        problems.push_back(
            {Severity::Error, code, Text::tr("%1 cannot be reached. %2").arg(entity.displayName(), why), entity.cell});
    };
    for (const Item& item : layout.items) {
        if (item.required && !reach.cells.test(item.cell) && problems.size() < mostProblems) {
            report("unreachable-item", *item.entity);
        }
    }
    if (!layout.exits.empty() &&
        std::ranges::none_of(layout.exits, [&](const Exit& exit) { return reach.cells.test(exit.cell); })) {
        report("unreachable-exit", *layout.level.entities.first(exitType));
    }
    return problems;
}

} // namespace cellblock::prison
