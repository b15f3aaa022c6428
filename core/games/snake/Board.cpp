#include "games/snake/Board.h"

#include "games/SideButtons.h"
#include "games/snake/Parts.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace cellblock::snake {

int degreesOf(Cell heading) {
    return 90 * static_cast<int>(std::ranges::find(sideSteps, heading) - sideSteps.begin());
}

Button buttonOf(Cell heading) {
    return sideButtons.at(degreesOf(heading) / 90);
}

Cell headingOf(const Entity& player) {
    return sideSteps.at(std::lround(player.properties.get(property::face) / 90) % 4);
}

int countCells(const BitGrid& cells) {
    int count = 0;
    for (int y = 0; y < cells.height(); ++y) {
        for (const BitGrid::Word word : cells.row(y)) {
            count += std::popcount(word);
        }
    }
    return count;
}

Cell nthCell(const BitGrid& cells, int index) {
    for (int y = 0; y < cells.height(); ++y) {
        int x = 0;
        for (BitGrid::Word word : cells.row(y)) {
            if (index < std::popcount(word)) {
                for (; index > 0; --index) {
                    word &= word - 1;
                }
                return {x + std::countr_zero(word), y};
            }
            index -= std::popcount(word);
            x += BitGrid::wordBits;
        }
    }
    return {};
}

Board::Board(const Level& level)
    : tiles(level.tiles()),
      floor(tiles.cellsWithout(placement.blockers)),
      floorCells(countCells(floor)),
      goal(floorCells),
      solidTail(level.rules.get(property::solidTail)),
      speed(static_cast<int>(std::lround(level.rules.get(property::speed) * 1000))) {
    if (const int target = level.rules.get(property::targetLength); target > 0) {
        goal = std::min(goal, target);
    }
}

} // namespace cellblock::snake
