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
    context.document.setGestureText(Text::tr("Move"));
    return {[context, from = start.cell, selection = context.document.selection(),
             piece = selectedPiece(context.document)](const Pointer& pointer) {
        const Cell corner = fittedCorner(piece.rectAt(piece.origin + pointer.cell - from), context.level().size());
        context.document.redoGesture([&](Level& level) { replaceSelected(level, selection, piece, corner); });
        context.document.select(Selection::of(piece.mask.shifted(corner)));
    }};
}

Drag captureDrag(const ToolContext& context, const Pointer& start) {
    const auto band = std::make_shared<QRect>();
    const auto follow = [context, start, band](const Pointer& pointer) {
        *band = rectBetween(start.cell, pointer.cell) & context.level().tiles().rect();
    };
    const auto draw = [band](Frame& frame) {
        if (!band->isEmpty()) {
            frame.over.emplace_back(shape::Box{*band, withAlpha(previewInk, 0x30), previewInk, 2});
            drawSize(*band, {band->center().x(), band->top()}, frame);
        }
    };
    const auto finish = [context, band] {
        if (!band->isEmpty()) {
            capture(context, *band);
        }
    };
    return {.follow = follow, .draw = draw, .finish = finish};
}

} // namespace cellblock
