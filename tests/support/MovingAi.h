#pragma once

#include "grid/BitGrid.h"

#include <QString>

#include <optional>

/// Reads the files of the Moving AI pathfinding benchmarks.
namespace cellblock::test {

struct MovingAiQuery {
    Cell start;
    Cell goal;
    /// Of a shortest path, in cells, rounded to two decimals or more.
    double length = 0;
};

/// The open cells of a `.map` file, or nothing if it is missing or malformed.
std::optional<BitGrid> readMovingAiMap(const QString& path);

/// The queries of a `.scen` file, or nothing if it is missing or malformed.
std::optional<std::vector<MovingAiQuery>> readMovingAiScenario(const QString& path);

} // namespace cellblock::test
