#include "tools/Pen.h"

#include "games/Game.h"
#include "grid/Line.h"
#include "tools/ToolBox.h"

namespace cellblock {

void Pen::paint(Level& level, const QRect& area) const {
    for (const QRect& image : mirror.images(area, level.size())) {
        level.layers[layer].fill(image, tile);
    }
}

void Pen::paintLine(Level& level, Cell from, Cell to) const {
    for (const Cell cell : lineCells(from, to)) {
        paint(level, cell.rect());
    }
}

Pen Pen::with(Tile other) const {
    Pen pen = *this;
    pen.tile = other;
    return pen;
}

void hoverWithPen(const ToolContext& context, const Pointer& pointer, Frame& frame) {
    if (pointer.cell.isInside(context.level().size())) {
        const Pen pen = context.toolBox.pen();
        for (const QRectF image : pen.mirror.images(pointer.cell.rect(), context.level().size())) {
            frame.sprites.push_back({.art = context.level().game->layers[pen.layer].find(pen.tile)->art,
                                     .centre = image.center(),
                                     .opacity = 0.6});
        }
    }
    hoverOutline(context, pointer, frame);
}

void hoverOutline(const ToolContext& context, const Pointer& pointer, Frame& frame) {
    if (pointer.cell.isInside(context.level().size())) {
        frame.over.emplace_back(shape::Box{pointer.cell.rect(), 0, 0xc0ffffff});
    }
}

Drag freehandDrag(const ToolContext& context, const Pointer& start, std::function<void(Level&, Cell, Cell)> stroke) {
    return {[context, last = start.cell, stroke = std::move(stroke)](const Pointer& pointer) mutable {
        context.document.extendGesture(
            [&](Level& level) { stroke(level, std::exchange(last, pointer.cell), pointer.cell); });
    }};
}

Drag shapeDrag(const ToolContext& context, const Pointer& start, std::function<void(Level&, Cell, Cell)> shape) {
    const Cell from = clamped(start.cell, context.level().size());
    const auto to = std::make_shared<std::optional<Cell>>();
    const auto follow = [context, start, from, to, shape = std::move(shape)](const Pointer& pointer) {
        const Cell now = clamped(pointer.cell, context.level().size());
        // A drag that stays outside the level does not paint along its edge.
        if (*to != now && rectBetween(start.cell, pointer.cell).intersects(context.level().tiles().rect())) {
            *to = now;
            context.document.redoGesture([&](Level& level) { shape(level, from, now); });
        }
    };
    const auto draw = [from, to](Frame& frame) {
        if (*to) {
            const QRect area = rectBetween(from, **to);
            frame.over.emplace_back(shape::Label{(*to)->centre() + QPointF(0, -1),
                                                 Text::tr("%1 × %2").arg(area.width()).arg(area.height())});
        }
    };
    return {follow, draw};
}

} // namespace cellblock
