#pragma once

#include "scene/PixelPainter.h"
#include "sim/Shapes.h"

namespace cellblock {

void paintShapes(const PixelPainter& painter, const Shapes& shapes);

} // namespace cellblock
