#pragma once

#include "grid/Cells.h"
#include "model/Level.h"
#include "sim/Input.h"

namespace cellblock::snake {

int degreesOf(Cell heading);
Button buttonOf(Cell heading);

/// The heading nearest to the player's facing.
Cell headingOf(const Entity& player);

int countCells(const BitGrid& cells);

/// Counted from 0, in reading order.
Cell nthCell(const BitGrid& cells, int index);

/// What never changes in a game.
struct Board {
    explicit Board(const Level& level);

    TileLayer tiles;
    BitGrid floor;
    int floorCells;

    /// The length that wins.
    int goal;
    bool solidTail;

    /// In thousandths of a move a second.
    int speed;
};

} // namespace cellblock::snake
