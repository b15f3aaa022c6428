#pragma once

#include "base/Art.h"

#include <QIcon>

namespace cellblock {

class TileSet;
struct TileKind;

/// `resources/icons/<name>.svg` in the theme's text colour, or in `colour`. Sharp at any size and pixel ratio.
QIcon icon(const char* name, QColor colour = {});

QIcon artIcon(Art art);
QIcon tileIcon(const TileSet& set, const TileKind& kind, double cellAspect);

} // namespace cellblock
