#pragma once

#include "analysis/PlacementValidators.h"
#include "games/Game.h"

/// Ready-made parts for a game's description.
namespace cellblock {

/// For `Game::start`.
template <class Kind>
std::unique_ptr<Simulation> makeSimulation(const Level& level, const StartOptions& options) {
    return std::make_unique<Kind>(level, options);
}

/// For `BotKind::make`. The bot's constructor takes as much as it needs.
template <class Kind>
std::unique_ptr<Bot> makeBot([[maybe_unused]] const Level& level, [[maybe_unused]] const BotOptions& options) {
    if constexpr (std::is_constructible_v<Kind, const Level&, const BotOptions&>) {
        return std::make_unique<Kind>(level, options);
    } else if constexpr (std::is_constructible_v<Kind, const BotOptions&>) {
        return std::make_unique<Kind>(options);
    } else {
        return std::make_unique<Kind>();
    }
}

/// For `Game::whyUnplayable`, where all that play needs is a place for the player.
template <const Placement& Rules>
QString whyNoStart(const Level& level, const StartOptions& options) {
    return options.withoutPlayer ? QString() : Rules.startCell(level, options.at).error();
}

/// Walls a blank level in, unless that would leave fewer than two cells of floor. Returns the floor.
inline QRect wallIn(Level& level, Tile wall) {
    TileLayer& tiles = level.layers.first();
    const int inset = int{tiles.width() > 3 && tiles.height() > 2};
    const QRect floor = tiles.rect().adjusted(inset, inset, -inset, -inset);
    tiles = TileLayer(tiles.size(), wall);
    tiles.fill(floor, emptyTile);
    return floor;
}

} // namespace cellblock
