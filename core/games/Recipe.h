#pragma once

#include "games/Game.h"

namespace cellblock {

/// All that decides a generated level. The game has a generator.
struct Recipe {
    const Game* game = nullptr;
    QSize size;
    std::uint32_t seed = 0;
    Properties parameters;

    /// The level of that many seeds further on.
    Level make(int later = 0) const {
        return game->generator->make(size, seed + static_cast<std::uint32_t>(later), parameters);
    }
};

} // namespace cellblock
