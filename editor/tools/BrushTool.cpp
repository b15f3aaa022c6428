#include "tools/ToolBox.h"

namespace cellblock {
namespace {

Drag press(const ToolContext& context, const Pointer& pointer) {
    return freehandDrag(context, pointer, std::bind_front(&Pen::paintLine, context.toolBox.pen()));
}

} // namespace

const Tool tools::brush{.key = "brush",
                        .label = Phrase::tr("Brush"),
                        .hint = Phrase::tr("Drag to paint the tile chosen in the palette."),
                        .shortcut = "B",
                        .press = press,
                        .hover = hoverWithPen,
                        .usesTile = true};

} // namespace cellblock
