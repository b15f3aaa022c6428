#pragma once

#include "base/Random.h"
#include "model/TileLayer.h"

namespace cellblock::maze {

enum class Algorithm { Backtracker, Prim, Division, Kruskal, Wilson, Eller };

/// Two rooms and their walls.
constexpr int leastMazeSide = 5;

/// A walled maze of exactly that size, with all its floor joined. `loopPercent` of its dead ends are opened up; with
/// none there is just one way between any two cells.
TileLayer carveMaze(QSize size, Algorithm algorithm, int loopPercent, Random& random);

} // namespace cellblock::maze
