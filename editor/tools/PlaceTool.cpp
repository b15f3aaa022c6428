#include "document/EntityEdits.h"
#include "grid/Line.h"
#include "tools/ToolBox.h"

namespace cellblock {
namespace {

/// The entity that a click should move rather than add to: the only one allowed, or the same kind in that cell.
const Entity* existing(const Level& level, const EntityType& type, Cell cell) {
    const auto found = std::ranges::find_if(
        level.entities, [&](const Entity& entity) { return entity.is(type) && (type.single || entity.cell == cell); });
    return found == level.entities.end() ? nullptr : &*found;
}

Drag press(const ToolContext& context, const Pointer& pointer) {
    const EntityType& type = context.toolBox.entityType();
    const Entity* found = existing(context.level(), type, pointer.cell);
    if (!pointer.cell.isInside(context.level().size()) ||
        (found == nullptr && context.level().entities.size() >= maxEntities)) {
        return {};
    }
    context.document.setGestureText(Text::tr("Place %1").arg(type.label.text()));
    const std::optional<EntityId> moved = found == nullptr ? std::nullopt : std::optional(found->id);
    return {[context, &type, moved](const Pointer& now) {
        const Cell cell = clamped(now.cell, context.level().size());
        EntityId id{};
        context.document.redoGesture([&](Level& level) {
            id = moved ? *moved : level.entities.add({&type, cell});
            changeEntity(level, id, [&](Entity& entity) { moveEntity(entity, cell); });
        });
        context.document.select(Selection::of(id));
    }};
}

void hover(const ToolContext& context, const Pointer& pointer, Frame& frame) {
    if (pointer.cell.isInside(context.level().size())) {
        frame.sprites.push_back(Entity{&context.toolBox.entityType(), pointer.cell}.sprite(context.level()));
        frame.sprites.back().opacity = 0.55;
    }
    hoverOutline(context, pointer, frame);
}

} // namespace

const Tool tools::place{.key = "place",
                        .label = Phrase::tr("Place"),
                        .hint = Phrase::tr("Click to put down the object chosen in the palette."),
                        .shortcut = "T",
                        .press = press,
                        .hover = hover};

} // namespace cellblock
