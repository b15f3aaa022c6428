#pragma once

#include "tools/Tool.h"

/// Drags over an area that several tools share.
namespace cellblock {

Shape tintedBox(const QRect& block);

/// A drag that rewrites a block of cells. `reach` says which for a pointer, or none to leave things as they are, and
/// `apply` redoes the gesture. A vast block is shown as its `outline`, and is not rewritten until the button is let go.
Drag blockDrag(const ToolContext& context, std::function<QRect(const Pointer&)> reach,
               const std::function<void(const QRect&)>& apply,
               const std::function<Shape(const QRect&)>& outline = tintedBox);

/// Moves the selected area with all that is in it, and stops at the level's edge.
Drag moveAreaDrag(const ToolContext& context, const Pointer& start);

/// Takes up the rectangle dragged over as the stamp, or the tile of a single cell.
Drag captureDrag(const ToolContext& context, const Pointer& start);

} // namespace cellblock
