#pragma once

#include "tools/Pen.h"

namespace cellblock {

/// All that decides what a click of the fill tool does, so that it can be worked out before the click.
struct Filling {
    QList<TileLayer> layers;
    Pen pen;
    std::vector<Region> regions; ///< One for each of the pen's reflections.

    /// The layers after the click.
    QList<TileLayer> answer() const;

    friend bool operator==(const Filling&, const Filling&) = default;
};

} // namespace cellblock
