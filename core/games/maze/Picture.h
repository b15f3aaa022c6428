#pragma once

#include "model/Level.h"

namespace cellblock::maze {

/// The grid, and the grass and trees around it.
QRectF fieldOf(const Level& level);

/// The cells of `bounds` that show in `visible`, and one more all round.
QRect cellsIn(const QRectF& visible, const QRect& bounds);

} // namespace cellblock::maze
