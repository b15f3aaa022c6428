#pragma once

#include <QByteArray>

namespace cellblock {

/// The SVG with the palette's signal colours replaced by ones that differ in brightness, or along blue and yellow,
/// which eyes with no red or no green cones still see.
QByteArray withColourBlindPalette(QByteArray svg);

} // namespace cellblock
