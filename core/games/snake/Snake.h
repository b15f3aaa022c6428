#pragma once

#include "games/Game.h"

namespace cellblock::snake {

const Game& game();

} // namespace cellblock::snake
