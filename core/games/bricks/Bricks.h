#pragma once

#include "games/Game.h"

namespace cellblock::bricks {

const Game& game();

} // namespace cellblock::bricks
