#pragma once

#include "io/tiled/References.h"

namespace cellblock::tiled {

/// No cell of a map is further from its origin, which leaves room for sums in an `int`.
constexpr int farthestCell = 500'000'000;

/// Works an object's template, tile, anchor and rotation into the cells that it is on.
struct ObjectReader {
    References& references;
    PartBudget& budget;
    const Tilesets& tilesets;
    QSizeF cellPixels;

    Object read(const Element& element, QPointF offsetPixels) const;
};

} // namespace cellblock::tiled
