#pragma once

#include "games/Game.h"

namespace cellblock::maze {

const Game& game();

} // namespace cellblock::maze
