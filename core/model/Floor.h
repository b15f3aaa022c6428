#pragma once

#include "model/TileSet.h"

namespace cellblock {

/// Whether the tile is the empty one, or another look for it: art that varies by position is a ground of its own.
inline bool isFloor(const TileSet& set, Tile tile) {
    const TileKind* kind = set.find(tile);
    return tile == emptyTile || (kind != nullptr && kind->style == TileStyle::Varied);
}

} // namespace cellblock
