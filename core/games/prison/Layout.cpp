#include "games/prison/Layout.h"

#include "games/prison/Tiles.h"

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

Layout::Layout(Level source) : level(std::move(source)) {
    for (const Entity& entity : level.entities) {
        if (isItem(entity)) {
            items.push_back(readItem(entity, level));
        } else if (entity.is(doorType)) {
            doors.push_back({entity.cell, entity.properties.get(property::colour), entity.sprite(level)});
        } else if (entity.is(exitType)) {
            exits.push_back({entity.cell});
        } else if (entity.is(propType)) {
            scenery.push_back(entity.sprite(level));
        } else if (entity.is(signType)) {
            scenery.push_back(entity.sprite(level));
            signs.push_back({entity.cell, entity.properties.get(property::signText)});
        }
    }
    std::ranges::stable_sort(items, {}, &Item::cell);
    std::ranges::stable_sort(doors, {}, &Door::cell);
    std::ranges::stable_sort(exits, {}, &Exit::cell);
    std::ranges::stable_sort(signs, {}, &Sign::cell);
}

const Door* Layout::lockAt(Cell cell, Access access) const {
    for (const Door& door : thingsAt(doors, cell)) {
        if (!access.opens(door.colour)) {
            return &door;
        }
    }
    return nullptr;
}

Result<Cell> startCell(const Level& level, const StartOptions& options) {
    const Entity* player = level.entities.first(playerType);
    if (!options.at && player == nullptr) {
        return Failure{Text::tr("The level has no player. Place one to play it.")};
    }
    const Cell cell = options.at ? *options.at : player->cell;
    if (!cell.isInside(level.size())) {
        return Failure{Text::tr("The player cannot start at %1, outside the level.").arg(Text::place(cell))};
    }
    if (holds(level.tiles(), cell, tilesThatStopPlayer)) {
        return Failure{
            Text::tr("The player cannot start at %1, inside a wall, bars or a fence.").arg(Text::place(cell))};
    }
    return cell;
}

} // namespace cellblock::prison
