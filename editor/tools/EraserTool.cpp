#include "grid/Line.h"
#include "tools/ToolBox.h"

namespace cellblock {
namespace {

void erase(Mirror mirror, Level& level, Cell from, Cell to) {
    std::vector<Cell> cells;
    for (const Cell cell : lineCells(from, to)) {
        for (const QRect& image : mirror.images(cell.rect(), level.size())) {
            cells.push_back({image.x(), image.y()});
            for (TileLayer& layer : level.layers) {
                layer.fill(image, emptyTile);
            }
        }
    }
    std::ranges::sort(cells);
    level.entities.removeIf([&](const Entity& entity) { return std::ranges::binary_search(cells, entity.cell); });
}

Drag press(const ToolContext& context, const Pointer& pointer) {
    return freehandDrag(context, pointer, std::bind_front(erase, context.toolBox.mirror()));
}

} // namespace

const Tool tools::eraser{.key = "eraser",
                         .label = Phrase::tr("Eraser"),
                         .hint = Phrase::tr("Drag to clear tiles and objects."),
                         .shortcut = "E",
                         .press = press,
                         .hover = hoverOutline};

} // namespace cellblock
