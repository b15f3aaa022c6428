#include "document/Selection.h"

#include <algorithm>

namespace cellblock {

bool Selection::contains(EntityId id) const {
    return std::ranges::binary_search(entities, id);
}

void Selection::toggle(EntityId id) {
    waypoint.reset();
    area = {};
    if (std::erase(entities, id) == 0) {
        entities.insert(std::ranges::lower_bound(entities, id), id);
    }
}

QRect Selection::bounds(const Level& level) const {
    QRect all = area.bounds();
    for (const EntityId id : entities) {
        if (const Entity* entity = level.entities.find(id)) {
            all |= entity->cell.rect();
        }
    }
    return all & level.tiles().rect();
}

const Entity* Selection::patroller(const Level& level) const {
    const Entity* entity = entities.size() == 1 ? level.entities.find(entities.front()) : nullptr;
    return entity != nullptr && entity->type->route() != nullptr ? entity : nullptr;
}

Selection Selection::within(const Level& level) const {
    Selection kept = *this;
    kept.area = area.clipped(level.tiles().rect());
    if (!area.isEmpty()) {
        kept.entities.clear();
        for (const Entity& entity : level.entities) {
            if (kept.area.contains(entity.cell)) {
                kept.entities.push_back(entity.id);
            }
        }
    }
    std::erase_if(kept.entities, [&](EntityId id) { return level.entities.find(id) == nullptr; });
    const Entity* owner = kept.patroller(level);
    if (owner == nullptr || waypoint >= owner->route().size()) {
        kept.waypoint.reset();
    }
    return kept;
}

} // namespace cellblock
