#include "tools/AreaDrags.h"

#include "document/SelectionEdits.h"
#include "games/Game.h"
#include "grid/Line.h"
#include "tools/ToolBox.h"

namespace cellblock {
namespace {

void capture(const ToolContext& context, const QRect& rect) {
    const Level& level = context.level();
    if (rect.size() == QSize(1, 1)) {
        const Cell cell = cornerOf(rect);
        const int inHand = context.toolBox.pen().layer;
        const int layer = level.layers[inHand].at(cell) == emptyTile ? 0 : inHand;
        const TileKind* kind = level.game->layers[layer].find(level.layers[layer].at(cell));
        // A tile that the palette lacks can still be a stamp.
        if (kind != nullptr && kind->inPalette) {
            context.toolBox.chooseTile(layer, kind->symbol);
            return;
        }
    }
    Selection taken = Selection::of(Region(rect)).within(level);
    // Or each dab would drag the player along.
    std::erase_if(taken.entities, [&](EntityId id) { return level.entities.find(id)->type->single; });
    context.toolBox.chooseStamp(Piece::of(level, taken.area, taken.entities));
}

} // namespace

Drag moveAreaDrag(const ToolContext& context, const Pointer& start) {
    const Selection selection = context.document.selection();
    const QRect bounds = selection.bounds(context.level());
    // Not copied for a mere click.
    const auto piece = std::make_shared<std::optional<Piece>>();
    const auto reach = [context, from = start.cell, bounds, moved = false](const Pointer& pointer) mutable {
        moved = moved || pointer.cell != from;
        const Cell shift = pointer.cell - from;
        const Cell corner = fittedCorner(bounds.translated(shift.x, shift.y), context.level().size());
        return moved ? QRect({corner.x, corner.y}, bounds.size()) : QRect();
    };
    const auto move = [context, selection, piece](const QRect& target) {
        context.document.redoGesture([&](Level& level) {
            if (!*piece) {
                *piece = Piece::of(level, selection.area, selection.entities);
            }
            replaceSelected(level, selection, **piece, cornerOf(target));
        });
        context.document.select(Selection::of((*piece)->mask.shifted(cornerOf(target))));
    };
    context.document.setGestureText(Text::tr("Move"));
    return blockDrag(context, reach, move);
}

Drag blockDrag(const ToolContext& context, std::function<QRect(const Pointer&)> reach,
               const std::function<void(const QRect&)>& apply, const std::function<Shape(const QRect&)>& outline) {
    const auto block = std::make_shared<QRect>();
    // An edit copies the whole of each row that it touches.
    const auto waits = [block, width = context.level().size().width()] { return isVast({width, block->height()}); };
    const auto follow = [context, reach = std::move(reach), apply, block, waits](const Pointer& pointer) {
        const QRect reached = reach(pointer);
        if (reached.isEmpty()) {
            return;
        }
        *block = reached;
        if (waits()) {
            context.document.redoGesture([](Level&) {});
        } else {
            apply(*block);
        }
    };
    const auto draw = [outline, block, waits](Frame& frame) {
        if (waits()) {
            frame.over.push_back(outline(*block));
        }
    };
    const auto finish = [apply, block, waits] {
        if (waits()) {
            apply(*block);
        }
    };
    return {.follow = follow, .draw = draw, .finish = finish};
}

Shape tintedBox(const QRect& block) {
    return shape::Box{block, withAlpha(previewInk, 0x30), previewInk, 2};
}

Drag captureDrag(const ToolContext& context, const Pointer& start) {
    const auto band = std::make_shared<QRect>();
    const auto follow = [context, start, band](const Pointer& pointer) {
        *band = rectBetween(start.cell, pointer.cell) & context.level().tiles().rect();
    };
    const auto draw = [band](Frame& frame) { drawBand(*band, withAlpha(previewInk, 0x30), frame); };
    const auto finish = [context, band] {
        if (!band->isEmpty()) {
            capture(context, *band);
        }
    };
    return {.follow = follow, .draw = draw, .finish = finish};
}

} // namespace cellblock
