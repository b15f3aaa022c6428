#include "tools/Previews.h"

#include "tools/Pen.h"

#include <cmath>

namespace cellblock {

void hoverOutline(const ToolContext& context, const Pointer& pointer, Frame& frame) {
    if (pointer.cell.isInside(context.level().size())) {
        frame.over.emplace_back(shape::Box{pointer.cell.rect(), 0, withAlpha(previewInk, 0xc0)});
    }
}

void hoverWithPen(const ToolContext& context, const Pointer& pointer, Frame& frame) {
    previewEdit(
        context, [&](Level& level) { penAt(context, pointer.cell).paint(level, pointer.cell.rect()); }, frame);
    hoverOutline(context, pointer, frame);
}

void previewEdit(const ToolContext& context, const Document::Edit& edit, Frame& frame) {
    const auto isOpen = [](Document::LayerState state) { return !state.hidden && !state.locked; };
    const Level& before = context.level();
    Level level = before;
    edit(level);
    for (int layer = 0; layer < frame.layers.size(); ++layer) {
        if (isOpen(context.document.layerState(layer))) {
            frame.layers[layer] = level.layers[layer];
        }
    }
    if (level.entities == before.entities || !isOpen(context.document.objectsState())) {
        return;
    }
    for (const Entity& entity : level.entities) {
        const Entity* old = before.entities.find(entity.id);
        if ((old == nullptr || old->cell != entity.cell) && context.visible.intersects(entity.cell.rect())) {
            frame.sprites.push_back(entity.sprite(level));
            frame.sprites.back().opacity = 0.7;
        }
    }
}

void drawRegion(const ToolContext& context, const Region& region, Rgba ink, Frame& frame) {
    constexpr double mostBlocksAcross = 128;
    const QRect view = context.visible;
    const QRect shown = view & region.bounds();
    const double step = std::ceil(std::max({shown.width(), shown.height(), 1}) / mostBlocksAcross);
    Region::Sketch sketch = region.sketch(view, static_cast<int>(step));
    for (const QRect& run : sketch.inside) {
        frame.over.emplace_back(shape::Box{run, withAlpha(ink, 0x38)});
    }
    // Bold lines cost far more than hairlines.
    constexpr std::size_t mostBoldEdges = 300;
    if (sketch.edges.size() > mostBoldEdges) {
        frame.over.emplace_back(shape::Lines{std::move(sketch.edges), ink});
        return;
    }
    for (const QLineF& edge : sketch.edges) {
        frame.over.emplace_back(shape::Polyline{{edge.p1(), edge.p2()}, ink});
    }
}

void drawBand(const QRect& band, Rgba fill, Frame& frame) {
    if (!band.isEmpty()) {
        frame.over.emplace_back(shape::Box{band, fill, previewInk, 2});
        drawSize(band, {band.center().x(), band.top()}, frame);
    }
}

void drawSize(const QRect& rect, Cell cell, Frame& frame) {
    frame.over.emplace_back(
        shape::Label{cell.centre() + QPointF(0, -1), Text::tr("%1 × %2").arg(rect.width()).arg(rect.height())});
}

} // namespace cellblock
