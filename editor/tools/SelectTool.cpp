#include "document/EntityEdits.h"
#include "grid/Line.h"
#include "tools/AreaDrags.h"
#include "tools/Handles.h"
#include "tools/ToolBox.h"

namespace cellblock {
namespace {

Drag moveDrag(const ToolContext& context, Cell start) {
    context.document.setGestureText(Text::tr("Move"));
    const std::vector<EntityId> ids = context.document.selection().entities;
    QRect bounds;
    for (const EntityId id : ids) {
        bounds |= clamped(context.level().entities.find(id)->cell, context.level().size()).rect();
    }
    return {[context, start, ids, bounds](const Pointer& pointer) {
        const QSize size = context.level().size();
        const Cell shift{std::clamp(pointer.cell.x - start.x, -bounds.left(), size.width() - 1 - bounds.right()),
                         std::clamp(pointer.cell.y - start.y, -bounds.top(), size.height() - 1 - bounds.bottom())};
        context.document.redoGesture([&](Level& level) {
            for (const EntityId id : pointer.cell == start ? std::vector<EntityId>() : ids) {
                changeEntity(level, id,
                             [&](Entity& entity) { moveEntity(entity, clamped(entity.cell + shift, size)); });
            }
        });
    }};
}

Drag bandDrag(const ToolContext& context, const Pointer& start) {
    const Selection kept = start.modifiers.testFlag(Qt::ShiftModifier) ? context.document.selection() : Selection();
    const auto band = std::make_shared<QRect>();
    const auto follow = [context, start, kept, band](const Pointer& pointer) {
        *band = rectBetween(start.cell, pointer.cell);
        Selection selection;
        for (const Entity& entity : context.level().entities) {
            if (kept.contains(entity.id) || band->contains(entity.cell.rect())) {
                selection.entities.push_back(entity.id);
            }
        }
        context.document.select(selection);
    };
    return {follow, [band](Frame& frame) { frame.over.emplace_back(shape::Box{*band, 0x30f5a623, 0xfff5a623}); }};
}

Drag press(const ToolContext& context, const Pointer& pointer) {
    if (Drag handle = pressHandle(context, pointer); handle.follow) {
        return handle;
    }
    if (pointer.modifiers == Qt::NoModifier && context.document.selection().area.contains(pointer.cell)) {
        return moveAreaDrag(context, pointer);
    }
    const Entity* entity = context.level().entities.topAt(pointer.cell);
    if (entity == nullptr) {
        return bandDrag(context, pointer);
    }
    Selection selection = context.document.selection();
    if (pointer.modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier)) {
        selection.toggle(entity->id);
        context.document.select(selection);
        return {};
    }
    context.document.select(selection.contains(entity->id) ? Selection{selection.entities} : Selection::of(entity->id));
    return moveDrag(context, pointer.cell);
}

} // namespace

const Tool tools::select{
    .key = "select",
    .label = Phrase::tr("Select"),
    .hint =
        Phrase::tr("Click an object to edit it, and drag to move it. Shift adds to the selection; Delete removes it."),
    .shortcut = "S",
    .press = press,
    .hover = hoverOutline};

} // namespace cellblock
