#pragma once

#include "games/Game.h"

namespace cellblock {

/// Every game, in the order of the start page.
std::span<const Game* const> allGames();

/// Null when there is no game with that key.
const Game* findGame(QStringView key);

} // namespace cellblock
