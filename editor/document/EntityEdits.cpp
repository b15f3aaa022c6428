#include "document/EntityEdits.h"

#include "model/CommonProperties.h"
#include "model/Piece.h"

namespace cellblock {

void changeEntity(Level& level, EntityId id, const std::function<void(Entity&)>& change) {
    if (const Entity* found = level.entities.find(id)) {
        Entity entity = *found;
        change(entity);
        level.entities.put(std::move(entity));
    }
}

void changeRoute(Level& level, EntityId id, const std::function<void(Route&)>& change) {
    changeEntity(level, id, [&](Entity& entity) {
        Route route = entity.route();
        change(route);
        entity.setRoute(route);
    });
}

void replaceEntities(Level& level, const Entities& entities) {
    level.entities.removeIf([](const Entity&) { return true; });
    for (const Entity& entity : entities) {
        level.entities.add(entity);
    }
}

void moveEntity(Entity& entity, Cell to) {
    if (Route route = entity.route(); !route.isEmpty()) {
        for (Waypoint& point : route) {
            point.cell = point.cell == entity.cell ? to : point.cell;
        }
        entity.setRoute(route);
    }
    entity.cell = to;
}

void deleteSelection(Document& document) {
    document.commitGesture();
    const Selection selection = document.selection();
    if (!selection.waypoint) {
        document.edit(Text::tr("Delete"), [&](Level& level) { clearPart(level, selection.area, selection.entities); });
        return;
    }
    const EntityId owner = selection.entities.front();
    document.edit(Text::tr("Delete patrol point"), [&](Level& level) {
        changeRoute(level, owner, [&](Route& route) { route.removeAt(*selection.waypoint); });
    });
    document.select(Selection::of(owner, std::max(*selection.waypoint - 1, 0)));
}

void reversePatrol(Document& document) {
    const Entity* entity = document.selection().patroller(document.level());
    if (entity == nullptr || entity->route().size() < 2) {
        return;
    }
    const EntityId id = entity->id;
    document.edit(Text::tr("Reverse patrol"), [&](Level& level) {
        changeEntity(level, id, [](Entity& patroller) {
            Route route = patroller.route();
            const bool loops = patroller.properties.get(common::patrolMode) == common::PatrolMode::Loop;
            const bool startsOnIt = patroller.cell == route.first().cell;
            std::reverse(route.begin() + (loops && route.size() > 2 ? 1 : 0), route.end());
            patroller.cell = startsOnIt ? route.first().cell : patroller.cell;
            patroller.setRoute(route);
        });
    });
    document.select(Selection::of(id));
}

} // namespace cellblock
