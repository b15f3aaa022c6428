#pragma once

#include "games/Game.h"

namespace cellblock::prison {

class PrisonSimulation;

std::vector<Overlay> overlays();

/// Draws the overlays that the viewport asks for. A player always gets the cones, faintly, and noises.
void drawOverlays(const PrisonSimulation& prison, Frame& frame, const Viewport& viewport);

} // namespace cellblock::prison
