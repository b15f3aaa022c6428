#include "analysis/PlacementValidators.h"

#include "grid/FloodFill.h"
#include "model/Scenery.h"

namespace cellblock {
namespace {

BitGrid reachableCells(const Placement& placement, const Level& level, Cell start) {
    return placement.reach != nullptr ? placement.reach(level, start)
                                      : joinedCells(level.tiles().cellsWithout(placement.blockers), start);
}

} // namespace

Result<Cell> Placement::startCell(const Level& level, std::optional<Cell> at) const {
    const Entity* own = level.entities.first(*player);
    if (!at && own == nullptr) {
        return Failure{Text::tr("The level has no player. Place one to play it.")};
    }
    const Cell cell = at ? *at : own->cell;
    if (!cell.isInside(level.size())) {
        return Failure{Text::tr("The player cannot start at %1, outside the level.").arg(Text::place(cell))};
    }
    if (isBlocked(level, cell, blockers)) {
        return Failure{Text::tr("The player cannot start at %1, inside %2.").arg(Text::place(cell), obstacle.text())};
    }
    return cell;
}

void Placement::validate(const Level& level, Problems& problems) const {
    if (level.entities.first(*player) == nullptr) {
        problems.push_back({Severity::Error, "no-player", Text::tr("The level has no player."), std::nullopt,
                            fixByAdding(*this, Text::tr("Add a player"), {player}, {})});
    }
    if (exit != nullptr && level.entities.first(*exit) == nullptr) {
        problems.push_back(
            {Severity::Error, "no-exit", Text::tr("The level has no exit."), std::nullopt,
             fixByAdding(*this, Text::tr("Add an exit"), {exit}, {level.size().width(), level.size().height()})});
    }
    for (const Entity& entity : level.entities) {
        const std::u32string_view own = blockersOf != nullptr ? blockersOf(entity) : blockers;
        if (!common::isScenery(entity) && !entity.is(unknownEntityType) && isBlocked(level, entity.cell, own)) {
            problems.push_back({Severity::Error, "in-wall",
                                Text::tr("%1 is inside %2.").arg(entity.displayName(), obstacle.text()), entity.cell,
                                moveOutOfWall({entity.id}, own)});
        }
    }
}

void findBlankSigns(const Level& level, Problems& problems) {
    for (const Entity& entity : level.entities) {
        if (entity.is(common::signType) && entity.properties.get(common::signText).trimmed().isEmpty()) {
            problems.push_back({Severity::Warning, "blank-sign", Text::tr("%1 has no text.").arg(entity.displayName()),
                                entity.cell, fixByRemoving({entity.id})});
        }
    }
}

bool isBlocked(const Level& level, Cell cell, std::u32string_view blockers) {
    return cell.isInside(level.size()) && blockers.find(level.tiles().at(cell)) != std::u32string_view::npos;
}

QuickFix moveOutOfWall(Spot spot, std::u32string_view blockers) {
    return {Text::tr("Move it to the nearest free cell"), [spot, blockers](Level& level) {
                editSpot(level, spot, [&](const Level&, Cell& cell, Properties&) {
                    cell = nearestCell(level.size(), cell, [&](Cell each) {
                               return !isBlocked(level, each, blockers);
                           }).value_or(cell);
                    // In a level that is all wall, it gets a cell of its own.
                    if (isBlocked(level, cell, blockers)) {
                        level.layers.first().set(cell, emptyTile);
                    }
                });
            }};
}

QuickFix fixByAdding(const Placement& placement, const QString& label, const Entity& entity, Cell wish) {
    return {label, [placement, entity, wish](Level& level) {
                const Result<Cell> start = placement.startCell(level);
                BitGrid vacant =
                    start ? reachableCells(placement, level, *start) : level.tiles().cellsWithout(placement.blockers);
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

} // namespace cellblock
