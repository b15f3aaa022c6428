#pragma once

#include <QPointF>
#include <QRect>

#include <cmath>
#include <compare>

namespace cellblock {

/// A grid position, counted from the top left from 0.
struct Cell {
    int x = 0;
    int y = 0;

    /// The cell that a place for display lies in.
    static Cell containing(QPointF place) {
        return {static_cast<int>(std::floor(place.x())), static_cast<int>(std::floor(place.y()))};
    }

    friend constexpr auto operator<=>(Cell, Cell) = default;
    friend constexpr Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Cell operator-(Cell a, Cell b) { return {a.x - b.x, a.y - b.y}; }

    constexpr bool isInside(QSize size) const { return x >= 0 && y >= 0 && x < size.width() && y < size.height(); }

    /// For display, where one unit is one cell.
    constexpr QPointF centre() const { return {x + 0.5, y + 0.5}; }
    constexpr QRect rect() const { return {x, y, 1, 1}; }
};

/// The cells `left` to `right` of one row, both included.
struct Span {
    int y = 0;
    int left = 0;
    int right = 0;
};

} // namespace cellblock
