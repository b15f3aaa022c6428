#include "grid/Line.h"
#include "tools/AreaDrags.h"
#include "tools/ToolBox.h"

namespace cellblock {
namespace {

using Reach = RegionFinder::Reach;

bool grabsArea(const ToolContext& context, const Pointer& pointer) {
    return !pointer.modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier) &&
           context.document.selection().area.contains(pointer.cell);
}

Selection merged(const Region& old, const Region& chosen, Qt::KeyboardModifiers modifiers) {
    using enum Region::Operation;
    const bool shift = modifiers.testFlag(Qt::ShiftModifier);
    if (modifiers.testFlag(Qt::ControlModifier)) {
        return Selection::of(old.combined(shift ? Intersect : Subtract, chosen));
    }
    return Selection::of(shift ? old.combined(Add, chosen) : chosen);
}

Drag pressRectangle(const ToolContext& context, const Pointer& start) {
    if (grabsArea(context, start)) {
        return moveAreaDrag(context, start);
    }
    const auto band = std::make_shared<QRect>();
    const auto follow = [context, start, band, old = context.document.selection().area](const Pointer& pointer) {
        *band = rectBetween(start.cell, pointer.cell) & context.level().tiles().rect();
        context.document.select(merged(old, Region(*band), start.modifiers));
    };
    return {follow, [band](Frame& frame) { drawBand(*band, 0, frame); }};
}

RegionFinder::Likeness likenessInView(const ToolContext& context, Reach reach) {
    RegionFinder::Likeness likeness{.reach = reach};
    for (int layer = 0; layer < context.level().layers.size(); ++layer) {
        if (!context.document.layerState(layer).hidden) {
            likeness.layers << context.level().layers[layer];
        }
    }
    return likeness;
}

template <Reach reach>
Drag pressAlike(const ToolContext& context, const Pointer& start) {
    const Selection old = context.document.selection();
    // Inside the selection, a click chooses anew, and only a drag moves what was selected.
    Drag move = grabsArea(context, start) ? moveAreaDrag(context, start) : Drag();
    const Region chosen = context.toolBox.regions().find(likenessInView(context, reach), start.cell);
    context.document.select(merged(old.area, chosen, start.modifiers));
    return move;
}

template <Reach reach>
void hoverAlike(const ToolContext& context, const Pointer& pointer, Frame& frame) {
    const Region region = context.toolBox.regions().peek(likenessInView(context, reach), pointer.cell);
    if (region != context.document.selection().area) {
        drawRegion(context, region, previewInk, frame);
    }
}

} // namespace

const Tool tools::area{.key = "select-area",
                       .label = Phrase::tr("Select Area"),
                       .hint = Phrase::tr("Drag to select a rectangle, or drag the selection to move it. Shift adds, "
                                          "Ctrl subtracts, both intersect."),
                       .shortcut = "R",
                       .press = pressRectangle,
                       .hover = hoverOutline};

const Tool tools::wand{
    .key = "wand",
    .label = Phrase::tr("Magic Wand"),
    .hint = Phrase::tr("Click to select a joined area of one tile. Shift adds, Ctrl subtracts, both intersect."),
    .shortcut = "W",
    .press = pressAlike<Reach::Joined>,
    .hover = hoverAlike<Reach::Joined>};

const Tool tools::sameTile{
    .key = "same-tile",
    .label = Phrase::tr("Select Same Tile"),
    .hint = Phrase::tr("Click to select that tile everywhere. Shift adds, Ctrl subtracts, both intersect."),
    .shortcut = "Shift+W",
    .press = pressAlike<Reach::Anywhere>,
    .hover = hoverAlike<Reach::Anywhere>};

} // namespace cellblock
