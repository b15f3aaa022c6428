#include "games/prison/guards/Vision.h"

#include "games/prison/Player.h"
#include "games/prison/Tiles.h"

namespace cellblock::prison {

BitGrid seeThroughCells(const Level& level) {
    BitGrid cells = level.tiles().cellsWithout(tilesThatStopSight);
    for (const Entity& entity : level.entities) {
        if (entity.is(doorType) && entity.properties.get(property::solid)) {
            cells.set(entity.cell, false);
        }
    }
    return cells;
}

Glance Eyes::look(const BitGrid& seeThrough, const Pose& pose, Vec player) const {
    Glance glance{areTouching(pose.position, player)};
    // Nearly every look is at someone far away, and can do without the trigonometry.
    const Vec offset = player - pose.position;
    if (std::abs(offset.x) <= range && std::abs(offset.y) <= range) {
        glance.ray = cone(pose).lookAt(seeThrough, player);
        glance.noticed |= glance.ray && !glance.ray->blocker;
    }
    return glance;
}

bool seesCell(const Cone& cone, const BitGrid& seeThrough, Cell cell) {
    const std::optional<Ray> ray = cone.lookAt(seeThrough, centreOf(cell));
    return ray && !ray->blocker;
}

bool areTouching(Vec guard, Vec player) {
    return bodyAt(guard).overlaps(bodyAt(player));
}

} // namespace cellblock::prison
