#pragma once

#include "analysis/Check.h"

namespace cellblock::snake {

/// Finds grass that is walled off from the player, where an apple could appear and never be eaten.
void findSealedFloor(const Level& level, Problems& problems);

/// Proves by counting cells that the snake cannot grow long enough, or else lets the perfect bot play.
Attempt solve(const Level& level, const std::stop_token& stop);

} // namespace cellblock::snake
