#pragma once

#include "sim/Frame.h"

namespace cellblock {

/// That share of the way. What goes farther in one tick than anything can travel was put there, and stays at `from`.
QPointF blend(QPointF from, QPointF to, double share);

/// Moves the sprites, cones, gauges and labels of `frame` that share of the way to where the next tick has them.
void blend(Frame& frame, const Frame& next, double share);

} // namespace cellblock
