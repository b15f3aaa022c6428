#pragma once

#include "io/tiled/MapImport.h"

namespace cellblock::tiled {

constexpr QLatin1String mapSuffix("tmx");

/// What one picture of an exported tileset stands for.
struct SheetTile {
    Meaning meaning;
    Properties look; ///< Of an entity: the choices that make it look so, such as a key's colour.
};

/// A tileset, and how a level is laid out with it. Tiled's number of a tile is one more than its index.
struct Sheet {
    QSize tilePixels;
    int columns = 1;
    std::vector<SheetTile> tiles;
    std::vector<std::vector<std::uint32_t>> layerGids; ///< Row by row, for each of the level's layers.
    std::vector<std::uint32_t> entityGids;

    QSize imagePixels() const {
        const int rows = (static_cast<int>(tiles.size()) + columns - 1) / columns;
        return {columns * tilePixels.width(), rows * tilePixels.height()};
    }
};

/// As TMX. Fails for a level that would be past the limits of an import.
Result<QByteArray> serialiseMap(const Level& level, const Sheet& sheet, const QString& imageName);

} // namespace cellblock::tiled
