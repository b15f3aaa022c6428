#pragma once

#include "games/prison/proof/Budget.h"
#include "games/prison/proof/CellSet.h"
#include "grid/BitGrid.h"

namespace cellblock::prison {

/// The cells around some goals, in rings of equal walking distance.
class Rings {
public:
    /// Goes on for `beyond` rings past the one that holds `start`.
    Rings(const BitGrid& walkable, std::span<const Cell> goals, Cell start, int beyond, Budget& budget);

    /// The cells of all rings.
    const BitGrid& cells() const { return m_cells; }

    /// If one of the cells lies in a ring nearer than any before, drops the rings that are now too far behind.
    bool follow(const CellSet& front);

    /// A shortest walk from the start to a goal. Only the start, if there is none.
    /// Diagonal steps, if allowed, cut no corner.
    std::vector<Cell> walk(bool diagonals = false) const;

    bool holdsStart() const { return m_cells.test(m_start); }

private:
    std::span<const Cell> ring(int distance) const;

    Cell m_start;
    int m_beyond;
    int m_nearest = 0; ///< At first the ring of the start; 0 if it is in none.
    BitGrid m_cells;
    std::vector<Cell> m_order;
    std::vector<int> m_ringStarts{0}; ///< And the end of the last.
};

} // namespace cellblock::prison
