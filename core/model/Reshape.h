#pragma once

#include "model/Level.h"

#include <optional>

namespace cellblock {

/// A resize, a crop or a shift: everything moves by `offset` into a level of `size`.
struct Reshape {
    QSize size;
    Cell offset;

    /// What leaves by one edge comes back by the other. The size must stay as it is.
    bool wraps = false;

    static Reshape cropTo(QRect area) { return {area.size(), {-area.left(), -area.top()}}; }

    /// Nothing if the cell falls outside.
    std::optional<Cell> destination(Cell cell) const;
};

/// What a reshape leaves outside.
struct Losses {
    qsizetype tiles = 0;
    int entities = 0;
    int waypoints = 0; ///< Of the entities that stay.

    bool isEmpty() const { return tiles == 0 && entities == 0 && waypoints == 0; }
};

/// Entities and patrols follow the tiles. So does an unknown layer that is a grid of the level's size; any other is
/// left as it is.
Level reshaped(const Level& level, const Reshape& reshape);
Losses lossesOf(const Level& level, const Reshape& reshape);

/// The least part of the level that has all its tiles, entities and patrols. Empty if it has none.
QRect contentBounds(const Level& level);

} // namespace cellblock
