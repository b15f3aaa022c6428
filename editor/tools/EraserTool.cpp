#include "grid/Line.h"
#include "tools/ToolBox.h"

namespace cellblock {
namespace {

void erase(const Pen& pen, Level& level, Cell from, Cell to) {
    std::vector<Cell> cells;
    for (const Cell cell : lineCells(from, to)) {
        for (const Mirror reflection : pen.mirror.reflections()) {
            cells.push_back(cornerOf(reflection.reflect(cell.rect(), level.size())));
        }
    }
    std::erase_if(cells, [&](Cell cell) { return !pen.mayPaint(cell); });
    for (TileLayer& layer : level.layers) {
        for (const Cell cell : cells) {
            layer.set(cell, emptyTile);
        }
    }
    std::ranges::sort(cells);
    level.entities.removeIf([&](const Entity& entity) { return std::ranges::binary_search(cells, entity.cell); });
}

Drag press(const ToolContext& context, const Pointer& pointer) {
    return freehandDrag(context, pointer, std::bind_front(erase, penAt(context, pointer.cell)));
}

void hover(const ToolContext& context, const Pointer& pointer, Frame& frame) {
    previewEdit(
        context, [&](Level& level) { erase(penAt(context, pointer.cell), level, pointer.cell, pointer.cell); }, frame);
    hoverOutline(context, pointer, frame);
}

} // namespace

const Tool tools::eraser{.key = "eraser",
                         .label = Phrase::tr("Eraser"),
                         .hint = Phrase::tr("Drag to clear tiles and objects."),
                         .shortcut = "E",
                         .press = press,
                         .hover = hover};

} // namespace cellblock
