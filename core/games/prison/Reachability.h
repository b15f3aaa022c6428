#pragma once

#include "analysis/Problem.h"
#include "games/prison/Layout.h"

namespace cellblock::prison {

/// The cells that a player with `access` may stand in.
BitGrid passableCells(const Layout& layout, Access access);

/// The passable cells that they can walk to from `start`.
BitGrid walkableFrom(const Layout& layout, Access access, Cell start);

/// How far a player could get if there were no guards, taking every key and tool on the way.
struct Reach {
    BitGrid cells;
    Access access;
};
Reach findReach(const Layout& layout, Cell start);

/// Says which required items lie beyond the reach, or that every exit does, and what is in the way. Any problem proves
/// that the level cannot be won.
Problems findUnreachable(const Layout& layout, Cell start, const Reach& reach);

} // namespace cellblock::prison
