#pragma once

#include "grid/BitGrid.h"
#include "grid/Fixed.h"

#include <optional>

namespace cellblock {

/// A ray as it was cast.
struct Ray {
    Vec from;
    Vec end;                     ///< Its target, or where it met the blocker.
    std::optional<Cell> blocker; ///< Absent when it arrived.
};

/// Follows a straight line exactly. The cell that it starts in never blocks it. At a corner any of the cells that meet
/// there does, so nothing passes between two walls that touch diagonally.
Ray castRay(const BitGrid& clear, Vec from, Vec to);

} // namespace cellblock
