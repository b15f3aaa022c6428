#pragma once

#include "model/Level.h"

#include <QImage>

namespace cellblock {

class Atlas;

/// The level as it starts, without the words of signs, which a small picture has no room for.
QImage renderStart(Atlas& atlas, Level level, QSize largest, int largestCell);

/// The whole level as it starts, within `size`. Any thread may draw one, with an atlas of its own.
QImage thumbnail(Atlas& atlas, const Level& level, QSize size, double pixelRatio);

} // namespace cellblock
