#pragma once

#include "model/TileSet.h"
#include "sim/GameEvent.h"

#include <optional>

namespace cellblock::bricks {

/// In the order of the sheets' frames.
enum class Bonus : std::uint8_t {
    Points20,
    Points50,
    Points100,
    Points200,
    Points500,
    Points1000,
    Gold,
    Wider,
    Narrower,
    Life,
    Ball,
    Sticky,
    Energy,
    Floor,
    Gun,
    Slow,
    Fast,
    Frozen,
    Ghost,
    Darkness,
    Chaos,
    Explosive,
    Weak,
    Magnet,
    Jinx,
    Joker,
    Random,
    Cancel,
    Time
};
constexpr int bonusCount = static_cast<int>(Bonus::Time) + 1;

enum class Worth { Good, Bad, Mixed };

struct BonusKind {
    Tile symbol;
    const char* key;
    Phrase label;
    Phrase help;
    Worth worth;
    int seconds = 0; ///< How long its effect lasts, if it has one.
    int points = 0;
};

const BonusKind& kindOf(Bonus bonus);

/// Nothing for the empty tile or an unknown one.
std::optional<Bonus> bonusOf(Tile tile);

Art capsuleArt(Bonus bonus);
GameEvent collectedEvent(Bonus bonus, QPointF place);

TileSet bonusSet();

} // namespace cellblock::bricks
