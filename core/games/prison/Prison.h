#pragma once

#include "games/Game.h"

namespace cellblock::prison {

const Game& game();

} // namespace cellblock::prison
