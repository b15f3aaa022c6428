#pragma once

#include "model/Entity.h"
#include "model/TileLayer.h"
#include "sim/Shapes.h"

#include <array>
#include <bitset>
#include <optional>

namespace cellblock {

/// Which of a game's overlays are on, by their index in its description.
using OverlaySet = std::bitset<16>;

/// What a view wants drawn. Anything wholly outside `visible` may be left out.
struct Viewport {
    QRectF visible;
    OverlaySet overlays;

    /// The agent in the inspector, whose senses and path are drawn whichever overlays are on.
    std::optional<EntityId> inspected;

    /// Where the pointer is, for what a game shows on hover.
    std::optional<QPointF> hover;

    /// Nothing moves, flashes or fades for looks alone.
    bool reducedMotion = false;

    /// Nothing that matters is told by red against green.
    bool colourBlind = false;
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
