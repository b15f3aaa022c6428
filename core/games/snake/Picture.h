#pragma once

#include "games/snake/SnakeSimulation.h"

namespace cellblock::snake {

/// Draws the snake part of the way through its last move.
void drawGame(const SnakeSimulation& game, Frame& frame, const Viewport& viewport);

} // namespace cellblock::snake
