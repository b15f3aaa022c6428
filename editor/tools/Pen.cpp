#include "tools/Pen.h"

#include "grid/Line.h"
#include "tools/AreaDrags.h"
#include "tools/ToolBox.h"

#include <set>

namespace cellblock {
namespace {

Piece reflected(const Piece& piece, Mirror reflection) {
    const Piece across = reflection.horizontal ? piece.turned(Reorientation::FlipHorizontally) : piece;
    return reflection.vertical ? across.turned(Reorientation::FlipVertically) : across;
}

} // namespace

std::vector<Span> Pen::imageOf(const std::vector<Span>& spans, Mirror reflection, QSize size) const {
    std::vector<Span> image;
    for (const Span span : spans) {
        const QRect rect = reflection.reflect(rectOf(span), size) & QRect(QPoint(), size);
        std::ranges::copy(within.isEmpty() ? rectSpans(rect) : within.spans(rect), std::back_inserter(image));
    }
    return image;
}

void Pen::paintImage(Level& level, const std::vector<Span>& spans, Mirror reflection) const {
    if (stamp) {
        reflected(*stamp, reflection)
            .tile(level, spans, cornerOf(reflection.reflect(stamp->rectAt(anchor), level.size())));
    } else {
        fillSpans(level.layers[layer], spans, tile);
    }
}

void Pen::paint(Level& level, const std::vector<Span>& spans) const {
    for (const Mirror reflection : mirror.reflections()) {
        paintImage(level, imageOf(spans, reflection, level.size()), reflection);
    }
}

void Pen::paintLine(Level& level, Cell from, Cell to) const {
    std::vector<Span> spans;
    for (const Cell cell : lineCells(from, to)) {
        spans.push_back({cell.y, cell.x, cell.x});
    }
    paint(level, spans);
}

void Pen::dab(Level& level, Cell middle) const {
    Pen placed = *this;
    placed.anchor = stamp->cornerFor(middle);
    const QRect rect = stamp->rectAt(placed.anchor);
    placed.paint(level, rect);
    if (stamp->level.entities.size() == 0) {
        return;
    }
    for (const Mirror reflection : mirror.reflections()) {
        const QRect image = reflection.reflect(rect, level.size());
        // Stamping the same place again must not pile up twins.
        std::set<std::pair<Cell, const EntityType*>> standing;
        for (const Entity& entity : level.entities) {
            if (image.contains(entity.cell.x, entity.cell.y)) {
                standing.emplace(entity.cell, entity.type);
            }
        }
        reflected(*stamp, reflection).addEntities(level, cornerOf(image), [&](const Entity& entity) {
            return mayPaint(entity.cell) && !standing.contains({entity.cell, entity.type});
        });
    }
}

Pen Pen::with(Tile other) const {
    Pen pen = *this;
    pen.tile = other;
    pen.stamp = nullptr;
    return pen;
}

Pen penAt(const ToolContext& context, Cell anchor) {
    Pen pen = context.toolBox.pen();
    pen.within = context.document.selection().area;
    pen.anchor = anchor;
    return pen;
}

Drag freehandDrag(const ToolContext& context, const Pointer& start, std::function<void(Level&, Cell, Cell)> stroke) {
    return {[context, last = start.cell, stroke = std::move(stroke)](const Pointer& pointer) mutable {
        context.document.extendGesture(
            [&](Level& level) { stroke(level, std::exchange(last, pointer.cell), pointer.cell); });
    }};
}

Drag shapeDrag(const ToolContext& context, const Pointer& start, std::function<void(Level&, Cell, Cell)> shape,
               Outline outline) {
    const Cell from = clamped(start.cell, context.level().size());
    const auto to = std::make_shared<std::optional<Cell>>();
    const auto reach = [context, start, from, to](const Pointer& pointer) {
        const Cell now = clamped(pointer.cell, context.level().size());
        // A drag that stays outside the level does not paint along its edge.
        if (*to == now || !rectBetween(start.cell, pointer.cell).intersects(context.level().tiles().rect())) {
            return QRect();
        }
        *to = now;
        return rectBetween(from, now);
    };
    const auto paint = [context, from, to, shape = std::move(shape)](const QRect& /*block*/) {
        context.document.redoGesture([&](Level& level) { shape(level, from, **to); });
    };
    Drag drag = blockDrag(context, reach, paint, [outline, from, to](const QRect& block) {
        return outline == Outline::Box
                   ? tintedBox(block)
                   : Shape(cellblock::shape::Polyline{{from.centre(), (*to)->centre()}, previewInk});
    });
    drag.draw = [drawBlock = drag.draw, from, to](Frame& frame) {
        drawBlock(frame);
        if (*to) {
            drawSize(rectBetween(from, **to), **to, frame);
        }
    };
    return drag;
}

} // namespace cellblock
