#pragma once

#include "analysis/Problem.h"
#include "model/Level.h"

namespace cellblock {

/// An entity, or one of its waypoints.
struct Spot {
    EntityId id{};
    int point = -1; ///< -1 for the entity itself.
};

using SpotEdit = std::function<void(const Level&, Cell&, Properties&)>;
void editSpot(Level& level, Spot spot, const SpotEdit& edit);

QuickFix fixSpot(const QString& label, Spot spot, SpotEdit edit);
QuickFix fixByRemoving(Spot spot);

/// The cell of the level that suits and is fewest king's moves from `cell`, which may lie outside.
std::optional<Cell> nearestCell(QSize size, Cell cell, const std::function<bool(Cell)>& suits);

} // namespace cellblock
