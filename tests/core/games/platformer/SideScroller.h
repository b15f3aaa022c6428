#pragma once

#include "games/platformer/Parts.h"
#include "games/platformer/Platformer.h"

#include <algorithm>

namespace cellblock::test {

/// A winnable 200x14 level of steps, spikes, low ceilings, dead ends and pits of up to six tiles.
inline Level sideScroller(std::uint32_t seed) {
    using namespace platformer;
    constexpr int width = 200;
    constexpr int height = 14;
    Random random(seed);
    Level level = Level::blank(game(), {width, height});
    TileLayer& tiles = level.layers.first();
    int x = 0;
    int top = 12;
    const auto ground = [&](int length) {
        tiles.fill({x, top, length, height}, groundTile);
        x += length;
    };
    level.entities.add({&playerType, {1, top - 1}});
    ground(6);
    while (x < width - 22) {
        switch (random.below(5)) {
        case 0:
            x += random.between(2, 6);
            top = std::clamp(top + random.between(-1, 2), 8, 13);
            break;
        case 1:
            top = std::clamp(top + random.between(-3, 3), 8, 13);
            break;
        case 2:
            tiles.fill({x, top - 1, 2, 1}, spikesTile);
            ground(2);
            break;
        case 3: // A tunnel.
            tiles.fill({x + 2, 0, 6, top - 2}, groundTile);
            ground(10);
            break;
        default: // A corridor that is shut at its far end: the way on is over its roof.
            tiles.fill({x + 2, top - 3, 11, 1}, groundTile);
            tiles.fill({x + 12, top - 3, 1, 3}, groundTile);
            ground(13);
        }
        ground(random.between(3, 6));
    }
    ground(width - x);
    level.entities.add({&exitType, {width - 2, top - 1}});
    return level;
}

} // namespace cellblock::test
