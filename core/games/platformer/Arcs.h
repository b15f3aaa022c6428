#pragma once

#include "games/platformer/Course.h"

namespace cellblock::platformer {

/// The real jumps from the ledge at or below `hover`: held and tapped from that cell, and at a run off both ends.
void drawArcs(const Course& course, QPointF hover, Ticks tick, Shapes& shapes);

} // namespace cellblock::platformer
