#pragma once

#include "base/Result.h"
#include "grid/BitGrid.h"

/// Reads the files of the Moving AI pathfinding benchmarks.
namespace cellblock::test {

struct MovingAiQuery {
    Cell start;
    Cell goal;
    /// Of a shortest path, in cells, rounded to two decimals or more.
    double length = 0;
};

/// The open cells of a `.map` file.
Result<BitGrid> readMovingAiMap(const QString& path);

/// The queries of a `.scen` file.
Result<std::vector<MovingAiQuery>> readMovingAiScenario(const QString& path);

} // namespace cellblock::test
