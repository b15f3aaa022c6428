#include "grid/Line.h"
#include "tools/ToolBox.h"

namespace cellblock {
namespace {

Drag press(const ToolContext& context, const Pointer& pointer) {
    return shapeDrag(context, pointer, [pen = penAt(context, pointer.cell)](Level& level, Cell from, Cell to) {
        pen.paint(level, rectBetween(from, to));
    });
}

} // namespace

const Tool tools::rectangle{.key = "rectangle",
                            .label = Phrase::tr("Rectangle"),
                            .hint = Phrase::tr("Drag from corner to corner to paint a solid block."),
                            .shortcut = "P",
                            .press = press,
                            .hover = hoverWithPen,
                            .usesTile = true};

} // namespace cellblock
