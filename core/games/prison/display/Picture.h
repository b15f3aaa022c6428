#pragma once

#include "games/prison/PrisonSimulation.h"

namespace cellblock::prison {

/// Draws the tiles and sprites and, when somebody plays, the gauges and signs that they read.
void drawPicture(const PrisonSimulation& prison, Frame& frame, const Viewport& viewport);

/// Whether anything within `reach` of the place may be in view.
inline bool isNear(const QRectF& visible, QPointF place, double reach) {
    return visible.adjusted(-reach, -reach, reach, reach).contains(place);
}

/// From the colour of a calm cone to that of a chase.
Rgba alertColour(const Lookout& lookout, const Viewport& viewport);

} // namespace cellblock::prison
