#pragma once

#include "analysis/Problem.h"
#include "games/prison/Layout.h"
#include "grid/Cells.h"

namespace cellblock::prison {

/// What a player has taken and switched so far. The flags go by the layout's lists.
struct Progress {
    explicit Progress(const Layout& layout);

    void take(const Layout& layout, const Item& item);
    void press(const Switch& plate);

    /// Whether pressing it would open a door or turn off a camera.
    bool gainsBy(const Layout& layout, const Switch& plate) const;

    /// A door in that cell that is still shut, or null.
    const Door* lockAt(const Layout& layout, Cell cell) const;

    Access access;
    std::vector<bool> taken;
    std::vector<bool> doorsOpen;
    std::vector<bool> camerasOff;
};

/// Cells on which the player is not to step, sorted.
using Avoided = std::span<const Cell>;

/// The cells that a player may step into.
BitGrid passableCells(const Layout& layout, const Progress& progress, Avoided avoided = {});

/// How far a player could get if there were no guards and no switch ran out, taking and pressing all on the way.
struct Reach {
    BitGrid cells;
    Progress progress;

    /// Whether every required item and an exit are within it.
    bool allowsEscape(const Layout& layout) const;
};
Reach findReach(const Layout& layout, Cell start, Avoided avoided = {});

/// Says which required items lie beyond the reach, or that every exit does, and what is in the way. Any problem proves
/// that the level cannot be won. `obstacles` receives the doors and fences that the problems name.
Problems findUnreachable(const Layout& layout, Cell start, const Reach& reach, std::vector<Cell>& obstacles);

/// The cells of those things in one of a layout's lists that are wanted.
template <class Thing, class Wanted>
std::vector<Cell> cellsOf(const std::vector<Thing>& things, Wanted wanted) {
    std::vector<Cell> cells;
    for (const Thing& thing : things) {
        if (wanted(thing)) {
            cells.push_back(thing.cell);
        }
    }
    return cells;
}

} // namespace cellblock::prison
