#include "analysis/QuickFixes.h"

#include "grid/Line.h"

#include <algorithm>

namespace cellblock {

void editSpot(Level& level, Spot spot, const SpotEdit& edit) {
    Entity entity = *level.entities.find(spot.id);
    if (spot.point < 0) {
        edit(level, entity.cell, entity.properties);
    } else {
        Route route = entity.route();
        Waypoint& point = route[spot.point];
        edit(level, point.cell, point.properties);
        entity.setRoute(std::move(route));
    }
    level.entities.put(std::move(entity));
}

QuickFix fixSpot(const QString& label, Spot spot, SpotEdit edit) {
    return {label, [spot, change = std::move(edit)](Level& level) { editSpot(level, spot, change); }};
}

QuickFix fixByRemoving(Spot spot) {
    if (spot.point < 0) {
        return {Text::tr("Remove it"), [spot](Level& level) { level.entities.remove(spot.id); }};
    }
    return {Text::tr("Remove the point"), [spot](Level& level) {
                Entity entity = *level.entities.find(spot.id);
                Route route = entity.route();
                route.removeAt(spot.point);
                entity.setRoute(std::move(route));
                level.entities.put(std::move(entity));
            }};
}

std::optional<Cell> nearestCell(QSize size, Cell cell, const std::function<bool(Cell)>& suits) {
    const Cell centre = clamped(cell, size);
    for (int radius = 0; radius < std::max(size.width(), size.height()); ++radius) {
        // From the middles of the square's sides to its corners.
        for (int along = 0; along <= radius; ++along) {
            for (const Cell offset : {Cell{radius, along},
                                      {along, radius},
                                      {-radius, along},
                                      {along, -radius},
                                      {radius, -along},
                                      {-along, radius},
                                      {-radius, -along},
                                      {-along, -radius}}) {
                if ((centre + offset).isInside(size) && suits(centre + offset)) {
                    return centre + offset;
                }
            }
        }
    }
    return std::nullopt;
}

} // namespace cellblock
