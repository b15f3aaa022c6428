#pragma once

#include "games/prison/Layout.h"
#include "grid/Cone.h"
#include "grid/PatrolSchedule.h"

namespace cellblock::prison {

/// The cells that sight passes: all but walls and solid doors. Nothing in play changes them.
BitGrid seeThroughCells(const Level& level);

/// What one look for the player found.
struct Glance {
    bool noticed = false;
    std::optional<Ray> ray; ///< Cast only when the player is within the cone's range and width.
};

struct Eyes {
    Fixed range = 0;
    Turn spread = 0;

    Cone cone(const Pose& pose) const { return {pose.position, pose.heading, spread, range}; }

    /// The cells that may be in range.
    QRect around(const Pose& pose) const {
        const int cells = range / oneCell + 1;
        return pose.position.cell().rect().adjusted(-cells, -cells, cells, cells);
    }

    /// A guard notices a player who is not hidden when their centre is in its cone with nothing between, or when
    /// the two touch.
    Glance look(const BitGrid& seeThrough, const Pose& pose, Vec player) const;
};

/// Whether the cone sees the cell's centre.
bool seesCell(const Cone& cone, const BitGrid& seeThrough, Cell cell);

bool areTouching(Vec guard, Vec player);

} // namespace cellblock::prison
