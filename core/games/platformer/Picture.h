#pragma once

#include "games/platformer/PlatformerSimulation.h"

namespace cellblock::platformer {

// The overlays, in the order of the game's description.
constexpr std::size_t arcsOverlay = 0;
constexpr std::size_t planOverlay = 1;
constexpr std::size_t boxesOverlay = 2;

void drawGame(const PlatformerSimulation& game, Frame& frame, const Viewport& viewport);

} // namespace cellblock::platformer
