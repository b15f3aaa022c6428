#include "grid/paths/BitRows.h"

#include <array>

namespace cellblock::paths {
namespace {

using Block = std::array<Word, wordBits>;

/// Swaps the two off-diagonal quarters of the block, then those of each quarter, and so on down to single bits.
void transpose(Block& block) {
    Word lowHalves = ~Word{0};
    for (unsigned half = wordBits / 2; half > 0; half /= 2) {
        lowHalves ^= lowHalves << half;
        for (unsigned top = 0; top < wordBits; top += 2 * half) {
            for (unsigned y = top; y < top + half; ++y) {
                const Word difference = (block[y] >> half ^ block[y + half]) & lowHalves;
                block[y] ^= difference << half;
                block[y + half] ^= difference;
            }
        }
    }
}

} // namespace

BitGrid transposed(const BitGrid& grid) {
    constexpr int side = BitGrid::wordBits;
    BitGrid result(grid.size().transposed());
    for (int top = 0; top < grid.height(); top += side) {
        for (int left = 0; left < grid.width(); left += side) {
            Block block{};
            for (int y = top; y < std::min(top + side, grid.height()); ++y) {
                block[y - top] = grid.row(y)[left / side];
            }
            transpose(block);
            for (int x = left; x < std::min(left + side, grid.width()); ++x) {
                result.row(x)[top / side] = block[x - left];
            }
        }
    }
    return result;
}

} // namespace cellblock::paths
