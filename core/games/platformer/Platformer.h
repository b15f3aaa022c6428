#pragma once

#include "games/Game.h"

namespace cellblock::platformer {

const Game& game();

} // namespace cellblock::platformer
