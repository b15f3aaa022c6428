#pragma once

#include "model/TileSet.h"

namespace cellblock::bricks {

constexpr Tile steelTile = U'E';
constexpr Tile chaosTile = U'@';
constexpr Tile invisibleTile = U'v';
constexpr Tile bombTile = U'*';
constexpr Tile growingTile = U'!';
constexpr std::u32string_view grownTiles = U"FGHIJK";

constexpr std::array<Cell, 8> neighbours{{{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}};

enum class Material : std::uint8_t {
    Air,   ///< The empty tile, and any unknown one.
    Brick, ///< Must be destroyed to win.
    Wall,  ///< Gives way only to an energy ball.
    Steel,
};

/// How a tile plays.
struct Brick {
    Material material = Material::Air;
    Tile afterHit = emptyTile;
    Tile afterHealing = emptyTile; ///< Empty for a brick that does not heal.
    int points = 0;
    Rgba colour = 0;
};

extern const std::array<Brick, 128> bricksByTile;

inline const Brick& brickOf(Tile tile) {
    return bricksByTile[tile < bricksByTile.size() ? tile : emptyTile];
}

struct BrickCount {
    int breakable = 0;
    int points = 0; ///< Of the breakable bricks.
    int walls = 0;  ///< Steel too.
    int invisible = 0;
};
BrickCount countBricks(const TileLayer& tiles);

TileSet tileSet();

} // namespace cellblock::bricks
