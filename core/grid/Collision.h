#pragma once

#include "grid/BitGrid.h"
#include "grid/Fixed.h"

#include <QRectF>

#include <cstdlib>
#include <functional>
#include <optional>

namespace cellblock {

/// An upright box that moves among cells. Its right and bottom edges are not part of it.
struct Body {
    Vec centre;
    Vec half;

    /// The cells that it overlaps.
    QRect cells() const {
        const Cell first = (centre - half).cell();
        const Cell last = (centre + half - Vec{1, 1}).cell();
        return {QPoint(first.x, first.y), QPoint(last.x, last.y)};
    }

    bool overlaps(const Body& other) const {
        const Vec apart = centre - other.centre;
        return std::abs(apart.x) < half.x + other.half.x && std::abs(apart.y) < half.y + other.half.y;
    }

    /// For display.
    QRectF rect() const { return {(centre - half).point(), (centre + half).point()}; }
};

bool allOpen(const BitGrid& open, QRect cells);

enum class Axis { X, Y };

constexpr Axis across(Axis axis) {
    return axis == Axis::X ? Axis::Y : Axis::X;
}

constexpr Fixed& along(Vec& vec, Axis axis) {
    return axis == Axis::X ? vec.x : vec.y;
}

/// A closed cell across the body's way in one column or row: the one straight ahead, if that is closed.
template <class Open>
std::optional<Cell> obstacleIn(int line, Body body, Axis axis, const Open& isOpen) {
    const auto cellAt = [&](int lane) { return axis == Axis::X ? Cell{line, lane} : Cell{lane, line}; };
    const Fixed middle = along(body.centre, across(axis));
    const Fixed half = along(body.half, across(axis));
    std::optional<Cell> obstacle;
    for (int lane = (middle - half) >> fixedBits; lane <= (middle + half - 1) >> fixedBits; ++lane) {
        if ((!obstacle || lane == middle >> fixedBits) && !isOpen(cellAt(lane))) {
            obstacle = cellAt(lane);
        }
    }
    return obstacle;
}

/// Moves the body along one axis, however far, and stops it flush against the first closed cell, which it returns.
/// Cells that it already overlaps do not hold it. `isOpen` is also asked about cells outside the level.
template <class Open>
std::optional<Cell> sweep(Body& body, Axis axis, Fixed distance, const Open& isOpen) {
    const int way = sign(distance);
    const Fixed half = along(body.half, axis);
    Fixed& place = along(body.centre, axis);
    const Fixed front = way > 0 ? place + half - 1 : place - half;
    for (int line = front >> fixedBits; line != (front + distance) >> fixedBits;) {
        line += way;
        if (const std::optional<Cell> obstacle = obstacleIn(line, body, axis, isOpen)) {
            place = line * oneCell + halfCell - way * (halfCell + half);
            return obstacle;
        }
    }
    place += distance;
    return std::nullopt;
}

using IsOpen = std::function<bool(Cell)>;

/// Moves a body seen from above, sliding along whatever it meets, and returns a cell that was in its way.
/// One that walks straight at a gap and only clips its corner is eased sideways into it.
std::optional<Cell> slide(Body& body, Vec step, const IsOpen& isOpen);

} // namespace cellblock
