#pragma once

#include "analysis/PlacementValidators.h"
#include "model/CommonProperties.h"
#include "model/Entity.h"
#include "model/TileSet.h"

namespace cellblock::platformer {

constexpr Tile groundTile = U'#';
constexpr Tile oneWayTile = U'-';
constexpr Tile spikesTile = U'^';
TileSet tileSet();

constexpr double highestSpring = 64;

namespace property {
extern const Property<double> jumpHeight;
extern const Property<double> jumpTime;
extern const Property<double> runSpeed;
extern const Property<bool> pits;
extern const Property<double> height;
extern const Property<int> width;
extern const Property<double> speed;
extern const Property<Route> patrol;
} // namespace property

extern const EntityType playerType;
extern const EntityType exitType;
extern const EntityType coinType;
extern const EntityType checkpointType;
extern const EntityType springType;
extern const EntityType platformType;
extern const EntityType sawType;

extern const Placement placement;

/// The frames of the platform's art.
enum class PlatformPiece { Left, Middle, Right, Single };
constexpr Art platformArt(PlatformPiece piece) {
    return {"platformer/platform", static_cast<int>(piece)};
}

} // namespace cellblock::platformer
