#pragma once

#include "model/Level.h"

#include <QImage>

namespace cellblock {

class Atlas;

/// The whole level as it starts, within `size`. Any thread may draw one, with an atlas of its own.
QImage thumbnail(Atlas& atlas, const Level& level, QSize size, double pixelRatio);

} // namespace cellblock
