#include "tools/ToolBox.h"

namespace cellblock {
namespace {

Region regionAt(const ToolContext& context, const Pen& pen, Cell cell, Mirror reflection) {
    const Level& level = context.level();
    return context.toolBox.regions().find({level.layers[pen.stamp ? 0 : pen.layer]},
                                          cornerOf(reflection.reflect(cell.rect(), level.size())),
                                          RegionFinder::Reach::Joined, pen.within);
}

Drag press(const ToolContext& context, const Pointer& pointer) {
    const Pen pen = penAt(context, pointer.cell);
    context.document.extendGesture([&](Level& level) {
        for (const Mirror reflection : pen.mirror.reflections()) {
            pen.paintImage(level, regionAt(context, pen, pointer.cell, reflection).spans(), reflection);
        }
    });
    return {};
}

void hover(const ToolContext& context, const Pointer& pointer, Frame& frame) {
    const Pen pen = penAt(context, pointer.cell);
    std::vector<Region> drawn;
    for (const Mirror reflection : pen.mirror.reflections()) {
        const Region region = regionAt(context, pen, pointer.cell, reflection);
        if (std::ranges::find(drawn, region) == drawn.end()) {
            drawRegion(context, drawn.emplace_back(region), previewInk, frame);
        }
    }
    hoverWithPen(context, pointer, frame);
}

} // namespace

const Tool tools::fill{.key = "fill",
                       .label = Phrase::tr("Fill"),
                       .hint = Phrase::tr("Click to repaint a whole area of one tile."),
                       .shortcut = "F",
                       .press = press,
                       .hover = hover,
                       .usesTile = true};

} // namespace cellblock
