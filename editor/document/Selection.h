#pragma once

#include "grid/Region.h"
#include "model/Level.h"

#include <optional>

namespace cellblock {

struct Selection {
    /// In the order of their ids.
    std::vector<EntityId> entities;

    /// A point of the patrol, when just one entity is selected.
    std::optional<int> waypoint;

    /// The selected cells. While there are any, the selected entities are those that stand in them.
    Region area;

    static Selection of(const Region& cells) { return {.area = cells}; }
    static Selection of(EntityId id, std::optional<int> waypoint = {}) { return {{id}, waypoint}; }

    bool isEmpty() const { return entities.empty() && area.isEmpty(); }

    /// The smallest rectangle round the area, or else round the entities, inside the level.
    QRect bounds(const Level& level) const;

    std::optional<EntityId> single() const {
        return entities.size() == 1 ? std::optional(entities.front()) : std::nullopt;
    }
    bool contains(EntityId id) const;
    void toggle(EntityId id);

    /// The selected entity, if there is just one and it can have a patrol.
    const Entity* patroller(const Level& level) const;

    /// Without whatever the level no longer has, and with the entities that are in the area now.
    Selection within(const Level& level) const;

    friend bool operator==(const Selection&, const Selection&) = default;
};

} // namespace cellblock
