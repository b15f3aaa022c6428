#pragma once

#include "model/TileSet.h"

namespace cellblock::prison {

constexpr Tile wallTile = U'#';
constexpr Tile barsTile = U'|';
constexpr Tile fenceTile = U'%';
constexpr Tile hidingTile = U'h';
constexpr Tile gapTile = U':';

constexpr std::u32string_view tilesThatStopSight = U"#";
constexpr std::u32string_view tilesThatStopGuards = U"#|%:";
constexpr std::u32string_view tilesThatStopPlayer = U"#|%";
constexpr std::u32string_view tilesThatStopPlayerWithTool = U"#|";

/// Whether the cell holds one of `kinds`. Outside the level, all is wall.
inline bool holds(const TileLayer& tiles, Cell cell, std::u32string_view kinds) {
    return kinds.find(tiles.at(cell, wallTile)) != std::u32string_view::npos;
}

TileSet tileSet();

/// How far to turn art that spans its cell from left to right, so that it fits the walls around it.
double spanDegrees(const TileLayer& tiles, Cell cell);

} // namespace cellblock::prison
