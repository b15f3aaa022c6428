#pragma once

#include "games/prison/PrisonSimulation.h"

namespace cellblock::prison {

/// Draws the path and search tree of the inspected guard, or of `everyone`, and the costs of the node under the
/// pointer.
void drawPaths(const PrisonSimulation& prison, bool everyone, Frame& frame, const Viewport& viewport);

} // namespace cellblock::prison
