#pragma once

#include "grid/BitGrid.h"

#include <algorithm>
#include <bit>

/// Work on the rows of a BitGrid, 64 cells at a time.
namespace cellblock::paths {

using Word = BitGrid::Word;
using BitRow = std::span<const Word>;
constexpr unsigned wordBits = BitGrid::wordBits;

/// For each cell of word `index`, its neighbour to the left.
inline Word leftNeighbours(BitRow row, std::size_t index) {
    return row[index] << 1 | (index > 0 ? row[index - 1] >> (wordBits - 1) : 0);
}

/// For each cell of word `index`, its neighbour to the right.
inline Word rightNeighbours(BitRow row, std::size_t index) {
    return row[index] >> 1 | (index + 1 < row.size() ? row[index + 1] << (wordBits - 1) : 0);
}

/// How many cells in a row are set after `x`, up to `limit`.
inline int runAfter(BitRow row, unsigned x, int limit) {
    std::size_t index = x / wordBits;
    Word clear = ~row[index] & ~Word{1} << x % wordBits;
    int run = -1 - static_cast<int>(x % wordBits);
    while (clear == 0) {
        run += wordBits;
        if (run >= limit || ++index == row.size()) {
            return std::min(run, limit);
        }
        clear = ~row[index];
    }
    return std::min(run + std::countr_zero(clear), limit);
}

/// How many cells in a row are set before `x`, up to `limit`.
inline int runBefore(BitRow row, unsigned x, int limit) {
    std::size_t index = x / wordBits;
    Word clear = ~row[index] & ((Word{1} << x % wordBits) - 1);
    int run = static_cast<int>(x % wordBits) - BitGrid::wordBits;
    while (clear == 0) {
        run += wordBits;
        if (run >= limit || index == 0) {
            return std::min(run, limit);
        }
        clear = ~row[--index];
    }
    return std::min(run + std::countl_zero(clear), limit);
}

/// Calls `visit` with the cell of each bit set in `word`, which is word `index` of row `y`, from left to right.
template <typename Visit>
void forEachCell(Word word, std::size_t index, int y, Visit visit) {
    for (; word != 0; word &= word - 1) {
        visit(Cell{static_cast<int>(index * wordBits) + std::countr_zero(word), y});
    }
}

/// The grid with rows and columns swapped.
BitGrid transposed(const BitGrid& grid);

} // namespace cellblock::paths
