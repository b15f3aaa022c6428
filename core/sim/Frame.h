#pragma once

#include "model/TileLayer.h"
#include "sim/Shapes.h"

#include <array>
#include <bitset>

namespace cellblock {

/// Which of a game's overlays are on, by their index in its description.
using OverlaySet = std::bitset<16>;

/// What a view wants drawn. Anything wholly outside `visible` may be left out.
struct Viewport {
    QRectF visible;
    OverlaySet overlays;
};

/// One picture of a game, as data, from the bottom up.
struct Frame {
    /// Fills the field behind the tiles, shading from the first colour at the top to the second.
    std::array<Rgba, 2> backdrop{};
    QList<TileLayer> layers;
    Shapes under;
    std::vector<Sprite> sprites;
    Shapes over;
};

} // namespace cellblock
