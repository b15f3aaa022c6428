#pragma once

#include "grid/Fixed.h"
#include "sim/Input.h"

#include <QRectF>

#include <algorithm>

/// Play is worked out in square units, so that angles are true: a cell is one unit high and two wide.
namespace cellblock::bricks {

constexpr Fixed cellHeight = oneCell;
constexpr Fixed cellWidth = 2 * oneCell;
constexpr Fixed pointerStep = cellWidth / Input::pointerStepsPerCell;

/// The ball collides as a square of twice this side.
constexpr Fixed ballRadius = cellHeight * 3 / 10;
constexpr Fixed paddleHeight = 2 * ballRadius;

constexpr Cell cellAt(Vec place) {
    return {place.x >> (fixedBits + 1), place.y >> fixedBits};
}

constexpr Vec middleOf(Cell cell) {
    return {cell.x * cellWidth + cellWidth / 2, cell.y * cellHeight + cellHeight / 2};
}

/// For display, where one unit is one cell.
constexpr QPointF shown(Vec place) {
    return {toCells(place.x) / 2, toCells(place.y)};
}

/// A rectangle that includes its left and top edges, and not the other two.
struct Box {
    Vec centre;
    Vec half;

    bool overlaps(const Box& other) const {
        return std::abs(centre.y - other.centre.y) < half.y + other.half.y &&
               std::abs(centre.x - other.centre.x) < half.x + other.half.x;
    }
    Cell firstCell() const { return cellAt(centre - half); }
    Cell lastCell() const { return cellAt(centre + half - Vec{1, 1}); }
    QRectF rect() const { return {shown(centre - half), shown(centre + half)}; }
};

constexpr Box boxOf(Cell cell) {
    return {middleOf(cell), {cellWidth / 2, cellHeight / 2}};
}

/// The grid and the open space below it, which is deeper under a flat grid, to bring the whole near to 4:3.
struct Field {
    explicit Field(QSize grid)
        : width(grid.width() * cellWidth),
          height((grid.height() + std::clamp(grid.width() * 3 / 2 - grid.height(), 7, 24)) * cellHeight) {}

    Fixed paddleTop() const { return height - cellHeight * 3 / 2; }
    QRectF rect() const { return {QPointF(), shown({width, height})}; }

    Fixed width;
    Fixed height;
};

} // namespace cellblock::bricks
