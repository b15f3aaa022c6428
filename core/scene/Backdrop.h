#pragma once

#include "scene/PixelPainter.h"
#include "sim/Frame.h"

namespace cellblock {

/// Fills `field` with the frame's backdrop, if it has one.
void paintBackdrop(const PixelPainter& painter, const Frame& frame, const QRectF& field);

} // namespace cellblock
