#pragma once

#include "grid/Pathfinder.h"

/// Turns the ends of a walk with no detour into straight and diagonal legs.
namespace cellblock::paths {

/// The path that goes diagonally and then straight, if nothing is in its way.
std::optional<Path> directPath(const BitGrid& open, Cell start, Cell goal);

/// The turns of a path through `stops`, each of which has a link to the next.
std::vector<Cell> turnsThrough(std::span<const Cell> stops);

} // namespace cellblock::paths
