#pragma once

#include "grid/paths/BitRows.h"

namespace cellblock::paths {

/// A set of cells, numbered from 0 in reading order at half a bit per cell of the grid.
class NumberedCells {
public:
    explicit NumberedCells(BitGrid cells);

    std::uint32_t count() const { return m_count; }
    bool contains(Cell cell) const { return m_cells.test(cell); }
    BitRow row(int y) const { return m_cells.row(y); }

    /// The number of `cell`, or if it is not in the set, of the last one before it that is.
    std::uint32_t numberAt(Cell cell) const {
        const BitRow words = row(cell.y);
        const auto x = static_cast<unsigned>(cell.x);
        const Word upToCell = words[x / wordBits] << (wordBits - 1 - x % wordBits);
        return m_countBeforeWord[cell.y * words.size() + x / wordBits] + std::popcount(upToCell) - 1;
    }

    /// Calls `visit` with each cell, in order.
    template <typename Visit>
    void forEach(Visit visit) const {
        for (int y = 0; y < m_cells.height(); ++y) {
            for (std::size_t index = 0; index < row(y).size(); ++index) {
                forEachCell(row(y)[index], index, y, visit);
            }
        }
    }

private:
    BitGrid m_cells;
    std::vector<std::uint32_t> m_countBeforeWord;
    std::uint32_t m_count = 0;
};

} // namespace cellblock::paths
