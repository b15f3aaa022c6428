#pragma once

#include "scene/Atlas.h"
#include "sim/Simulation.h"

namespace cellblock {

/// What surrounds a level, in the play view and in pictures.
constexpr Rgba nightColour = 0xff101218;

/// The whole of a game as it stands, at most `largest` pixels in size and with cells at most `largestCell` wide.
QImage renderPicture(Atlas& atlas, const Level& level, const Simulation& simulation, QSize largest, int largestCell,
                     OverlaySet overlays = {});

} // namespace cellblock
