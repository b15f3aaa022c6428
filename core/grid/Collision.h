#pragma once

#include "grid/BitGrid.h"
#include "grid/Fixed.h"

#include <QRectF>

#include <functional>
#include <optional>

namespace cellblock {

/// An upright box that moves among cells. Its right and bottom edges are not part of it.
struct Body {
    Vec centre;
    Vec half;

    /// The cells that it overlaps.
    QRect cells() const;
    bool overlaps(const Body& other) const;

    /// For display.
    QRectF rect() const { return {(centre - half).point(), (centre + half).point()}; }
};

bool allOpen(const BitGrid& open, QRect cells);

enum class Axis { X, Y };
using IsOpen = std::function<bool(Cell)>;

/// Moves the body along one axis, however far, and stops it flush against the first closed cell, which it returns.
/// Cells that it already overlaps do not hold it. `isOpen` is also asked about cells outside the level.
std::optional<Cell> sweep(Body& body, Axis axis, Fixed distance, const IsOpen& isOpen);

/// Moves a body seen from above, sliding along whatever it meets, and returns a cell that was in its way.
/// One that walks straight at a gap and only clips its corner is eased sideways into it.
std::optional<Cell> slide(Body& body, Vec step, const IsOpen& isOpen);

} // namespace cellblock
