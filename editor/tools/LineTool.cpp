#include "tools/ToolBox.h"

namespace cellblock {
namespace {

Drag press(const ToolContext& context, const Pointer& pointer) {
    return shapeDrag(context, pointer, std::bind_front(&Pen::paintLine, penAt(context, pointer.cell)), Outline::Line);
}

} // namespace

const Tool tools::line{.key = "line",
                       .label = Phrase::tr("Line"),
                       .hint = Phrase::tr("Drag from one end of a straight line to the other."),
                       .shortcut = "L",
                       .press = press,
                       .hover = hoverWithPen,
                       .usesTile = true};

} // namespace cellblock
