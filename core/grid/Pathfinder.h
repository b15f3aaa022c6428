#pragma once

#include "grid/BitGrid.h"

#include <memory>
#include <optional>

namespace cellblock {

/// Path costs are integers, so that every platform picks the same path.
using PathCost = std::int64_t;
constexpr PathCost straightCost = 1 << 20;
constexpr PathCost diagonalCost = 1482910;

struct Path {
    /// Start, each turn, and goal. Neighbours in the list share a row, a column or a diagonal.
    std::vector<Cell> corners;
    PathCost cost = 0;

    friend bool operator==(const Path&, const Path&) = default;
};

/// A node that a search reached, for the overlay. The straight line to its parent crosses no wall.
struct SearchNode {
    Cell cell;
    Cell parent; ///< The start is its own parent.
    PathCost g = 0;
    PathCost h = 0;
    bool expanded = false;

    friend bool operator==(const SearchNode&, const SearchNode&) = default;
};
using SearchTrace = std::vector<SearchNode>;

/// Shortest eight-way paths that cut no corner, by A*. Cheap to copy, and safe to use from several threads.
class Pathfinder {
public:
    /// Cheap enough to repeat after every edit. Neither side of the grid may be longer than 8192 cells.
    explicit Pathfinder(BitGrid open);

    const BitGrid& open() const;

    /// Builds now the tables that the first long search would otherwise wait for. No answer changes.
    void prepare() const;

    /// The answer depends on the grid and the two cells alone. `trace` receives the nodes really searched.
    std::optional<Path> find(Cell start, Cell goal, SearchTrace* trace = nullptr) const;

private:
    struct Data;
    std::shared_ptr<Data> m_data;
};

} // namespace cellblock
