#include "grid/Collision.h"

#include <algorithm>

namespace cellblock {
namespace {

Axis across(Axis axis) {
    return axis == Axis::X ? Axis::Y : Axis::X;
}

Fixed& along(Vec& vec, Axis axis) {
    return axis == Axis::X ? vec.x : vec.y;
}

/// A closed cell across the body's way in one column or row: the one straight ahead, if that is closed.
std::optional<Cell> obstacleIn(int line, Body body, Axis axis, const IsOpen& isOpen) {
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

std::optional<Cell> walkStraight(Body& body, Axis axis, Fixed distance, const IsOpen& isOpen) {
    const Vec before = body.centre;
    const std::optional<Cell> obstacle = sweep(body, axis, distance, isOpen);
    if (!obstacle) {
        return std::nullopt;
    }
    const Axis side = across(axis);
    Vec toObstacle = centreOf(*obstacle) - body.centre;
    if (body.centre.cell().x == obstacle->x || body.centre.cell().y == obstacle->y) {
        return obstacle;
    }
    const Fixed overlap = halfCell + along(body.half, side) - std::abs(along(toObstacle, side));
    const Fixed unused = std::abs(distance) - length(body.centre - before);
    sweep(body, side, -sign(along(toObstacle, side)) * std::min(overlap, unused), isOpen);
    return std::nullopt;
}

} // namespace

QRect Body::cells() const {
    const Cell first = (centre - half).cell();
    const Cell last = (centre + half - Vec{1, 1}).cell();
    return {QPoint(first.x, first.y), QPoint(last.x, last.y)};
}

bool Body::overlaps(const Body& other) const {
    const Vec apart = centre - other.centre;
    return std::abs(apart.x) < half.x + other.half.x && std::abs(apart.y) < half.y + other.half.y;
}

bool allOpen(const BitGrid& open, QRect cells) {
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        for (int x = cells.left(); x <= cells.right(); ++x) {
            if (!open.test({x, y})) {
                return false;
            }
        }
    }
    return true;
}

std::optional<Cell> sweep(Body& body, Axis axis, Fixed distance, const IsOpen& isOpen) {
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

std::optional<Cell> slide(Body& body, Vec step, const IsOpen& isOpen) {
    if (step.x == 0 || step.y == 0) {
        return walkStraight(body, step.x == 0 ? Axis::Y : Axis::X, step.x + step.y, isOpen);
    }
    const std::optional<Cell> sideways = sweep(body, Axis::X, step.x, isOpen);
    const std::optional<Cell> upright = sweep(body, Axis::Y, step.y, isOpen);
    return sideways ? sideways : upright;
}

} // namespace cellblock
