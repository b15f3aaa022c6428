#pragma once

#include "scene/Atlas.h"
#include "scene/PixelPainter.h"

#include <span>

namespace cellblock {

void paintSprites(const PixelPainter& painter, Atlas& atlas, std::span<const Sprite> sprites);

} // namespace cellblock
