#pragma once

#include "games/bricks/World.h"

namespace cellblock::bricks {

/// The breakable bricks that no play can destroy. Every doubt is settled in the player's favour.
struct Sealed {
    int count = 0;
    Cell first;
};

/// With the help of every bonus that is active, falling or still to be had.
Sealed sealedBricks(const World& world);

/// With no bonus at all.
Sealed lockedBricks(const World& world);

/// Whether the grid is small enough to ask those questions many times in a game.
bool isQuickToSurvey(const World& world);

} // namespace cellblock::bricks
