#pragma once

#include "tools/Tool.h"

/// Drags over an area that several tools share.
namespace cellblock {

/// Moves the selected area with all that is in it, and stops at the level's edge.
Drag moveAreaDrag(const ToolContext& context, const Pointer& start);

/// Takes up the rectangle dragged over as the stamp, or the tile of a single cell.
Drag captureDrag(const ToolContext& context, const Pointer& start);

} // namespace cellblock
