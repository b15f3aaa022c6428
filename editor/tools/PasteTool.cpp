#include "document/SelectionEdits.h"
#include "tools/AreaDrags.h"
#include "tools/ToolBox.h"

namespace cellblock {
namespace {

Drag press(const ToolContext& context, const Pointer& /*pointer*/) {
    const Piece piece = *context.toolBox.floating();
    context.toolBox.dropFloating();
    const auto reach = [piece](const Pointer& pointer) { return piece.rectAt(piece.cornerFor(pointer.cell)); };
    return blockDrag(context, reach, [context, piece](const QRect& target) {
        Selection pasted;
        context.document.redoGesture([&](Level& level) { pasted = pastePiece(level, piece, cornerOf(target)); });
        context.document.select(pasted);
    });
}

void hover(const ToolContext& context, const Pointer& pointer, Frame& frame) {
    const Piece& piece = *context.toolBox.floating();
    const Cell corner = piece.cornerFor(pointer.cell);
    if (!isVast(piece.size())) {
        previewEdit(
            context, [&](Level& level) { pastePiece(level, piece, corner); }, frame);
    }
    frame.over.emplace_back(shape::Box{piece.rectAt(corner), 0, previewInk, 2});
}

} // namespace

const Tool tools::paste{.key = "paste",
                        .label = Phrase::tr("Paste"),
                        .hint = Phrase::tr("Click to put it down. X and Y flip it, Z rotates it, Esc gives up."),
                        .shortcut = "",
                        .press = press,
                        .hover = hover};

} // namespace cellblock
