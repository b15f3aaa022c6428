#pragma once

#include "grid/Pathfinder.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>
#include <limits>

namespace cellblock::paths {

/// More than any path costs, with room to add to it.
constexpr PathCost unlimitedCost = std::numeric_limits<PathCost>::max() / 4;

/// The cost of covering `offset` with nothing in the way.
inline PathCost octileCost(Cell offset) {
    const int across = std::abs(offset.x);
    const int down = std::abs(offset.y);
    // With both a minimum and a maximum, GCC makes a branch that is often mispredicted.
    return (across + down) * straightCost - std::min(across, down) * (2 * straightCost - diagonalCost);
}

/// One of 16, clockwise from east. Even headings are the eight moves; an odd one mixes the moves on either side.
using Heading = unsigned;
constexpr Heading headingCount = 16;

/// Bit `n` stands for heading `n`.
using HeadingSet = std::uint16_t;
constexpr HeadingSet allHeadings = 0xffff;

constexpr bool contains(HeadingSet set, Heading heading) {
    return (set >> heading & 1U) != 0;
}

/// The move of an even heading.
constexpr Cell moveOf(Heading heading) {
    constexpr std::array<Cell, 8> moves{{{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};
    return moves[heading % headingCount / 2];
}

constexpr Cell repeated(Cell move, int times) {
    return {move.x * times, move.y * times};
}

/// The headings on which a shortest path can leave `cell` after arriving on `Arrival`. Any two moves more than 45
/// degrees apart have a short cut, but for two straight moves round the tip of a wall.
template <Heading Arrival>
HeadingSet onwardHeadings(const BitGrid& open, Cell cell) {
    if constexpr (Arrival % 2 != 0) {
        return onwardHeadings<Arrival - 1>(open, cell) & onwardHeadings<Arrival + 1>(open, cell);
    } else {
        // Bit 4 is the move itself.
        HeadingSet fan = 0b001111100;
        if constexpr (Arrival % 4 == 0) {
            fan |= 0b110000000 * static_cast<int>(!open.test(cell + moveOf(Arrival + 6)));
            fan |= 0b000000011 * static_cast<int>(!open.test(cell + moveOf(Arrival + 10)));
        }
        return std::rotl(fan, static_cast<int>(Arrival) - 4);
    }
}

inline bool canMove(const BitGrid& open, Cell from, Cell move) {
    return open.test(from + move) && open.test({from.x + move.x, from.y}) && open.test({from.x, from.y + move.y});
}

} // namespace cellblock::paths
