#pragma once

#include "games/Game.h"
#include "io/tiled/Map.h"

#include <optional>

namespace cellblock::tiled {

/// A tile on one of a game's layers.
struct LayerTile {
    int layer = 0;
    Tile tile = emptyTile;

    friend auto operator<=>(LayerTile, LayerTile) = default;
};

/// What a tile of the map becomes. With neither, it is left out.
using Meaning = std::variant<std::monostate, LayerTile, const EntityType*>;

struct ImportChoices {
    const Game* game = nullptr;
    std::vector<Meaning> meanings; ///< For each of `Map::tiles`.

    /// The name or the path of the layers in which every filled cell is a wall.
    std::optional<QString> walls;
};

struct Imported {
    Level level;
    QStringList leftOut;
};

/// The game that the map names, or null.
const Game* gameOf(const Map& map);

/// By the classes of the tiles. Without a game, it takes the map's own, or else the first.
ImportChoices suggestChoices(const Map& map, const Game* game = nullptr);

Result<Imported> importMap(const Map& map, const ImportChoices& choices);

} // namespace cellblock::tiled
