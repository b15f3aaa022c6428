#include "grid/Line.h"
#include "tools/ToolBox.h"

namespace cellblock {
namespace {

Drag press(const ToolContext& context, const Pointer& pointer) {
    return freehandDrag(context, pointer,
                        [pen = context.toolBox.pen().with(emptyTile)](Level& level, Cell from, Cell to) {
                            pen.paintLine(level, from, to);
                            std::vector<Cell> cells = lineCells(from, to);
                            std::ranges::sort(cells);
                            level.entities.removeIf(
                                [&](const Entity& entity) { return std::ranges::binary_search(cells, entity.cell); });
                        });
}

} // namespace

const Tool tools::eraser{.key = "eraser",
                         .label = Phrase::tr("Eraser"),
                         .hint = Phrase::tr("Drag to clear tiles and objects."),
                         .shortcut = "E",
                         .press = press,
                         .hover = hoverOutline};

} // namespace cellblock
