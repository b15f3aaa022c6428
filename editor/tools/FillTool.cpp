#include "tools/ToolBox.h"

namespace cellblock {
namespace {

using Finder = Region (RegionFinder::*)(const RegionFinder::Likeness&, Cell);

Filling fillingAt(const ToolContext& context, Cell cell, Finder finder) {
    const Level& level = context.level();
    Filling filling{level.layers, penAt(context, cell)};
    Pen& pen = filling.pen;
    // One tile fills alike from any cell of the region.
    pen.anchor = pen.stamp ? pen.anchor : Cell{};
    const RegionFinder::Likeness likeness{
        {level.layers[pen.stamp ? 0 : pen.layer]}, RegionFinder::Reach::Joined, pen.within};
    for (const Mirror reflection : pen.mirror.reflections()) {
        const Cell start = cornerOf(reflection.reflect(cell.rect(), level.size()));
        filling.regions.push_back(std::invoke(finder, context.toolBox.regions(), likeness, start));
    }
    return filling;
}

Drag press(const ToolContext& context, const Pointer& pointer) {
    const Filling filling = fillingAt(context, pointer.cell, &RegionFinder::find);
    context.document.extendGesture([&](Level& level) { level.layers = context.toolBox.nextFill().take(filling); });
    return {};
}

void hover(const ToolContext& context, const Pointer& pointer, Frame& frame) {
    const Filling filling = fillingAt(context, pointer.cell, &RegionFinder::peek);
    const std::vector<Region>& regions = filling.regions;
    for (auto region = regions.begin(); region != regions.end(); ++region) {
        if (std::find(regions.begin(), region, *region) == region) {
            drawRegion(context, *region, previewInk, frame);
        }
    }
    const Pen& pen = filling.pen;
    const bool changes = pen.stamp || filling.layers[pen.layer].at(pointer.cell) != pen.tile;
    if (changes && std::ranges::any_of(regions, [](const Region& region) { return isVast(region.bounds().size()); })) {
        context.toolBox.nextFill().ask(filling);
    }
    hoverWithPen(context, pointer, frame);
}

} // namespace

QList<TileLayer> Filling::answer() const {
    Level level{.layers = layers};
    auto region = regions.begin();
    for (const Mirror reflection : pen.mirror.reflections()) {
        pen.paintImage(level, region++->spans(), reflection);
    }
    return level.layers;
}

const Tool tools::fill{.key = "fill",
                       .label = Phrase::tr("Fill"),
                       .hint = Phrase::tr("Click to repaint a whole area of one tile."),
                       .shortcut = "F",
                       .press = press,
                       .hover = hover,
                       .usesTile = true};

} // namespace cellblock
