#include "grid/FloodFill.h"
#include "tools/ToolBox.h"

namespace cellblock {
namespace {

void fillFrom(Level& level, Cell start, const Pen& pen) {
    TileLayer& layer = level.layers[pen.layer];
    const Tile old = layer.at(start, pen.tile);
    if (old == pen.tile) {
        return;
    }
    floodFill(
        layer.size(), start, [&](Cell cell) { return layer.row(cell.y)[cell.x] == old; },
        [&](Span span) {
            std::ranges::fill(layer.editRow(span.y).subspan(span.left, span.right - span.left + 1), pen.tile);
        });
}

Drag press(const ToolContext& context, const Pointer& pointer) {
    context.document.extendGesture([&](Level& level) {
        const Pen pen = context.toolBox.pen();
        for (const QRect& image : pen.mirror.images(pointer.cell.rect(), level.size())) {
            fillFrom(level, {image.x(), image.y()}, pen);
        }
    });
    return {};
}

} // namespace

const Tool tools::fill{.key = "fill",
                       .label = Phrase::tr("Fill"),
                       .hint = Phrase::tr("Click to repaint a whole area of one tile."),
                       .shortcut = "F",
                       .press = press,
                       .hover = hoverWithPen,
                       .usesTile = true};

} // namespace cellblock
