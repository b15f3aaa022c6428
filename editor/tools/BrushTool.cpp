#include "grid/Line.h"
#include "tools/ToolBox.h"

namespace cellblock {
namespace {

/// A stamp with entities is laid side by side, since one smeared along the way would leave a crowd behind.
void stampAlong(const Pen& pen, std::optional<Cell>& last, Level& level, Cell from, Cell to) {
    const QSize pitch = pen.stamp->level.entities.size() > 0 ? pen.stamp->size() : QSize(1, 1);
    for (const Cell cell : lineCells(from, to)) {
        const Cell away = cell - last.value_or(cell);
        const Cell step{away.x / pitch.width() * pitch.width(), away.y / pitch.height() * pitch.height()};
        if (!last || step != Cell{}) {
            last = last.value_or(cell) + step;
            pen.dab(level, *last);
        }
    }
}

Drag press(const ToolContext& context, const Pointer& pointer) {
    const Pen pen = penAt(context, pointer.cell);
    if (!pen.stamp) {
        return freehandDrag(context, pointer, std::bind_front(&Pen::paintLine, pen));
    }
    return freehandDrag(context, pointer,
                        [pen, last = std::optional<Cell>()](Level& level, Cell from, Cell to) mutable {
                            stampAlong(pen, last, level, from, to);
                        });
}

void hover(const ToolContext& context, const Pointer& pointer, Frame& frame) {
    const Pen pen = penAt(context, pointer.cell);
    if (!pen.stamp) {
        hoverWithPen(context, pointer, frame);
        return;
    }
    if (!isVast(pen.stamp->size())) {
        previewEdit(
            context, [&](Level& level) { pen.dab(level, pointer.cell); }, frame);
    }
    frame.over.emplace_back(shape::Box{pen.stamp->rectAt(pen.stamp->cornerFor(pointer.cell)), 0, previewInk});
}

} // namespace

const Tool tools::brush{.key = "brush",
                        .label = Phrase::tr("Brush"),
                        .hint = Phrase::tr("Drag to paint. Right-click picks up a tile, and right-drag a stamp."),
                        .shortcut = "B",
                        .press = press,
                        .hover = hover,
                        .usesTile = true};

} // namespace cellblock
