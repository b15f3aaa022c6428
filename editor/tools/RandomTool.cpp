#include "base/Random.h"
#include "grid/Line.h"
#include "tools/ToolBox.h"

namespace cellblock {
namespace {

QRect dabAt(Cell cell) {
    return cell.rect().adjusted(-1, -1, 1, 1);
}

/// A cell's luck depends on its place and the stroke alone, so the preview is what a click paints.
void scatter(const Pen& pen, int stroke, Level& level, Cell cell) {
    constexpr int scatteredPercent = 30;
    constexpr int mostTries = 64;
    Random random(stroke, cell.y * maxLevelSide + cell.x);
    if (!pen.stamp) {
        if (random.chance(scatteredPercent)) {
            pen.paint(level, cell.rect());
        }
        return;
    }
    for (int tries = 0; tries < mostTries; ++tries) {
        const Cell drawn{random.below(pen.stamp->size().width()), random.below(pen.stamp->size().height())};
        if (pen.stamp->mask.contains(drawn)) {
            Pen single = pen;
            single.stamp = std::make_shared<Piece>(Piece::of(pen.stamp->level, Region(drawn.rect()), {}));
            single.paint(level, cell.rect());
            return;
        }
    }
}

auto strokeOf(const ToolContext& context) {
    return [pen = penAt(context, {}), stroke = context.document.history().index()](Level& level, Cell from, Cell to) {
        for (const Cell middle : lineCells(from, to)) {
            for (const Span row : rectSpans(dabAt(middle))) {
                for (int x = row.left; x <= row.right; ++x) {
                    scatter(pen, stroke, level, {x, row.y});
                }
            }
        }
    };
}

Drag press(const ToolContext& context, const Pointer& pointer) {
    return freehandDrag(context, pointer, strokeOf(context));
}

void hover(const ToolContext& context, const Pointer& pointer, Frame& frame) {
    previewEdit(
        context, [&](Level& level) { strokeOf(context)(level, pointer.cell, pointer.cell); }, frame);
    frame.over.emplace_back(shape::Box{dabAt(pointer.cell) & context.level().tiles().rect(), 0, previewInk});
}

} // namespace

const Tool tools::random{
    .key = "random",
    .label = Phrase::tr("Random Brush"),
    .hint = Phrase::tr("Drag to scatter the chosen tile, or to paint with tiles drawn by lot from the stamp."),
    .shortcut = "D",
    .press = press,
    .hover = hover,
    .usesTile = true};

} // namespace cellblock
