#pragma once

#include "analysis/PlacementValidators.h"
#include "model/TileSet.h"
#include "sim/GameEvent.h"

namespace cellblock::snake {

constexpr Tile wallTile = U'#';
constexpr int pointsPerApple = 10;
constexpr std::size_t planOverlay = 0;

TileSet tileSet();

extern const EntityType playerType;
inline constexpr Placement placement{.player = &playerType};

namespace property {
extern const Property<double> face;
extern const Property<double> speed;
extern const Property<int> targetLength;
extern const Property<bool> solidTail;
} // namespace property

namespace event {
inline constexpr EventKind ate{"apple-eaten", Effect::Sparkle};
inline constexpr EventKind hitWall{"hit-wall", Effect::Burst, Phrase::tr("You ran into a wall."), {"snake/head", 2}};
inline constexpr EventKind hitEdge{"hit-edge", Effect::Burst, Phrase::tr("You ran off the edge."), {"snake/head", 2}};
inline constexpr EventKind bitItself{"bit-itself", Effect::Burst, Phrase::tr("You bit yourself."), {"snake/head", 2}};
inline constexpr EventKind grown{"fully-grown", Effect::Confetti, Phrase::tr("The snake has reached its full length.")};
} // namespace event

} // namespace cellblock::snake
