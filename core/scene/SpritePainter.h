#pragma once

#include "scene/Atlas.h"
#include "scene/PixelPainter.h"

#include <span>

namespace cellblock {

void paintSprites(const PixelPainter& painter, Atlas& atlas, std::span<const Sprite> sprites);

/// The size at which its art is rasterised, where a cell is `cell`; both in device pixels.
QSize spritePixels(const Sprite& sprite, QSizeF cell, double pixelRatio);

} // namespace cellblock
