#pragma once

#include "grid/paths/Moves.h"
#include "grid/paths/NumberedCells.h"

namespace cellblock::paths {

/// A corner's number among the corners of its map.
using CornerId = std::uint32_t;

/// The way from a cell to a corner. Its moves can be made in any order, and meet no wall and no other corner.
struct Link {
    Link(CornerId to, Heading along, HeadingSet then, Cell offset)
        : corner(to),
          heading(1U << along),
          onward(then),
          dx(static_cast<std::int16_t>(offset.x)),
          dy(static_cast<std::int16_t>(offset.y)) {}

    CornerId corner;
    /// A set of one, which is quicker to test.
    HeadingSet heading;
    /// The headings worth taking from the corner. With none, the link is of use only if the goal is there.
    HeadingSet onward;
    std::int16_t dx;
    std::int16_t dy;

    Cell offset() const { return {dx, dy}; }
    PathCost cost() const { return octileCost(offset()); }
};

/// The corners of a grid: open cells that lie diagonally off the tip of a wall. Between any two cells there is a
/// shortest path made of links from corner to corner. Built in a few operations per 64 cells.
class CornerMap {
public:
    /// Offsets and corners of a grid with sides this long fit a Link.
    static constexpr int maxSide = 8192;

    explicit CornerMap(BitGrid open);

    const BitGrid& open() const { return m_open; }
    const NumberedCells& corners() const { return m_corners; }

    /// Appends the links from the open cell `from` on `headings`, leaving out none of up to `reach` moves.
    void scan(Cell from, HeadingSet headings, int reach, std::vector<Link>& links) const;

private:
    class Scan;

    BitGrid m_open;
    NumberedCells m_corners;
    /// Open cells that are no corner, and the same by columns, so that a scan reads words in either direction.
    BitGrid m_plainRows;
    BitGrid m_plainColumns;
};

} // namespace cellblock::paths
