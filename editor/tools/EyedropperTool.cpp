#include "tools/AreaDrags.h"
#include "tools/ToolBox.h"

namespace cellblock {

const Tool tools::eyedropper{.key = "eyedropper",
                             .label = Phrase::tr("Eyedropper"),
                             .hint = Phrase::tr("Click to pick up a tile, or drag to pick up a stamp."),
                             .shortcut = "I",
                             .press = captureDrag,
                             .hover = hoverOutline};

} // namespace cellblock
