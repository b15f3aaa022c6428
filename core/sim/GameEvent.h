#pragma once

#include "base/Art.h"
#include "base/Text.h"

#include <vector>

namespace cellblock {

enum class Effect { None, Sparkle, Burst, Ring, Confetti };

/// A kind of thing that happens in a game, and how it is shown.
struct EventKind {
    const char* key;
    Effect effect = Effect::None;
    Phrase notice; ///< Shown briefly to the player. On the tick that ends the game, it says why.
    Art mark;      ///< Stays at the event's place on the editor's canvas after a playtest. Optional.
};

struct GameEvent {
    const EventKind* kind = nullptr;
    QPointF place;
    Rgba colour = 0xffffffff;
};
using GameEvents = std::vector<GameEvent>;

} // namespace cellblock
