#pragma once

#include "analysis/PlacementValidators.h"
#include "grid/Cells.h"
#include "model/TileSet.h"
#include "sim/GameEvent.h"

/// What a maze is made of: its tiles, entities, rules and events.
namespace cellblock::maze {

constexpr Tile wallTile = U'#';

/// Outside the level, all is wall.
inline bool isWall(const TileLayer& tiles, Cell cell) {
    return tiles.at(cell, wallTile) == wallTile;
}

/// The axe breaks any wall but those on the level's edge.
inline bool isInner(QSize size, Cell cell) {
    return cell.x > 0 && cell.y > 0 && cell.x < size.width() - 1 && cell.y < size.height() - 1;
}

/// How many of the cell's four sides are open.
int waysFrom(const TileLayer& tiles, Cell cell);

TileSet tileSet();

extern const EntityType playerType;
extern const EntityType exitType;
extern const EntityType coinType;
extern const EntityType bigCoinType;
extern const EntityType axeType;
extern const Placement placement;

/// In the order of the frames of the sheet.
enum class Character { Explorer, Fox, Robot };
constexpr int characterCount = 3;
constexpr int framesPerCharacter = 5;

namespace property {
extern const Property<double> speed;
extern const Property<Character> character;
extern const Property<int> fog;
} // namespace property

namespace event {
inline constexpr EventKind stepped{"stepped"};
inline constexpr EventKind coinTaken{"coin-taken", Effect::Sparkle};
inline constexpr EventKind bigCoinTaken{"big-coin-taken", Effect::Confetti, Phrase::tr("You found the big coin!")};
inline constexpr EventKind axeTaken{"axe-taken", Effect::Sparkle,
                                    Phrase::tr("An axe! Face a hedge and press Space to cut through it.")};
inline constexpr EventKind wallBroken{"wall-broken", Effect::Burst};
inline constexpr EventKind wallHeld{"wall-held", Effect::None, Phrase::tr("The outer hedge is too thick to cut.")};
inline constexpr EventKind escaped{"escaped", Effect::Confetti, Phrase::tr("You found the way out.")};
} // namespace event

} // namespace cellblock::maze
