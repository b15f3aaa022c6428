#include "games/prison/Layout.h"

#include "games/prison/Tiles.h"

#include <map>

namespace cellblock::prison {
namespace {

Item readItem(const Entity& entity, const Level& level) {
    const ItemKind kind = entity.is(keyType)    ? ItemKind::Key
                          : entity.is(toolType) ? ItemKind::Tool
                                                : ItemKind::Document;
    return {.cell = entity.cell,
            .kind = kind,
            .colour = entity.properties.get(property::colour),
            .required = entity.properties.get(property::required),
            .entity = &entity,
            .sprite = entity.sprite(level)};
}

/// Fills in what each switch targets. Several things may share a name.
void wireSwitches(Layout& layout) {
    std::map<QString, Switch> named;
    for (int index = 0; index < std::ssize(layout.doors); ++index) {
        named[layout.doors[index].entity->properties.get(common::name)].doors.push_back(index);
    }
    for (int index = 0; index < std::ssize(layout.cameras); ++index) {
        named[layout.cameras[index]->properties.get(common::name)].cameras.push_back(index);
    }
    named.erase(QString());
    for (Switch& plate : layout.switches) {
        QStringList names = plate.entity->properties.get(property::targets);
        names.removeDuplicates();
        for (const QString& name : names) {
            std::ranges::copy(named[name].doors, std::back_inserter(plate.doors));
            std::ranges::copy(named[name].cameras, std::back_inserter(plate.cameras));
        }
        for (const int door : plate.doors) {
            layout.doors[door].switched = true;
        }
    }
}

Switch readSwitch(const Entity& entity) {
    const double seconds = entity.properties.get(property::duration);
    return {.cell = entity.cell, .duration = seconds > 0 ? std::max(toTicks(seconds), 1) : 0, .entity = &entity};
}

} // namespace

Access Access::everything() {
    Access access;
    access.m_keys.set();
    access.m_tool = true;
    return access;
}

Access Access::with(const Item& item) const {
    Access more = *this;
    if (item.kind == ItemKind::Key) {
        more.m_keys.set(static_cast<int>(item.colour));
    }
    more.m_tool |= item.kind == ItemKind::Tool;
    return more;
}

Layout::Layout(Level source) : level(std::move(source)), signs(level) {
    for (const Entity& entity : level.entities) {
        if (isItem(entity)) {
            items.push_back(readItem(entity, level));
        } else if (entity.is(doorType)) {
            doors.push_back({entity.cell, entity.properties.get(property::colour), entity.sprite(level), &entity});
        } else if (entity.is(switchType)) {
            switches.push_back(readSwitch(entity));
        } else if (entity.is(stoneType)) {
            stones.push_back({entity.cell});
        } else if (isWorkingCamera(entity, level)) {
            cameras.push_back(&entity);
        } else if (entity.is(exitType)) {
            exits.push_back({entity.cell});
        } else if (common::isScenery(entity)) {
            scenery.push_back(entity.sprite(level));
        }
    }
    sortByCell(items);
    sortByCell(doors);
    sortByCell(exits);
    sortByCell(stones);
    sortByCell(switches);
    wireSwitches(*this);
}

const Door* Layout::lockAt(Cell cell, Access access) const {
    for (const Door& door : thingsAt(doors, cell)) {
        if (!access.opens(door)) {
            return &door;
        }
    }
    return nullptr;
}

bool isWorkingCamera(const Entity& entity, const Level& level) {
    return entity.is(cameraType) && entity.cell.isInside(level.size());
}

} // namespace cellblock::prison
