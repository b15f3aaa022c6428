#pragma once

#include "games/bricks/World.h"

namespace cellblock::bricks {

/// In the order of the game's description.
enum OverlayIndex { PathOverlay, BoxesOverlay };

void drawBackdrop(const World& world, Frame& frame, const Viewport& viewport);

/// All but the backdrop.
void drawWorld(const World& world, Frame& frame, const Viewport& viewport);

Art ballArt();

} // namespace cellblock::bricks
