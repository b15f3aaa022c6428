#include "grid/Collision.h"

#include <algorithm>

namespace cellblock {
namespace {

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

std::optional<Cell> slide(Body& body, Vec step, const IsOpen& isOpen) {
    if (step.x == 0 || step.y == 0) {
        return walkStraight(body, step.x == 0 ? Axis::Y : Axis::X, step.x + step.y, isOpen);
    }
    const std::optional<Cell> sideways = sweep(body, Axis::X, step.x, isOpen);
    const std::optional<Cell> upright = sweep(body, Axis::Y, step.y, isOpen);
    return sideways ? sideways : upright;
}

} // namespace cellblock
