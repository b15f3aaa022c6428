#include "grid/Line.h"
#include "tools/ToolBox.h"

namespace cellblock {
namespace {

Drag press(const ToolContext& context, const Pointer& pointer) {
    const bool hollow = pointer.modifiers.testFlag(Qt::ShiftModifier);
    return shapeDrag(context, pointer, [hollow, pen = penAt(context, pointer.cell)](Level& level, Cell from, Cell to) {
        const std::vector<Span> solid = ellipseSpans(rectBetween(from, to));
        pen.paint(level, hollow ? rimOf(solid) : solid);
    });
}

} // namespace

const Tool tools::ellipse{.key = "ellipse",
                          .label = Phrase::tr("Ellipse"),
                          .hint =
                              Phrase::tr("Drag from corner to corner to paint an ellipse. With Shift, only its rim."),
                          .shortcut = "C",
                          .press = press,
                          .hover = hoverWithPen,
                          .usesTile = true};

} // namespace cellblock
