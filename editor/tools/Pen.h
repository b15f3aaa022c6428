#pragma once

#include "tools/Mirror.h"
#include "tools/Tool.h"

namespace cellblock {

/// What the paint tools paint with.
struct Pen {
    int layer = 0;
    Tile tile = emptyTile;
    Mirror mirror;

    void paint(Level& level, const QRect& area) const;
    void paintLine(Level& level, Cell from, Cell to) const;
    Pen with(Tile other) const;

    friend bool operator==(const Pen&, const Pen&) = default;
};

/// The hover of a tool that paints: the tile, faint, in the cell under the pointer.
void hoverWithPen(const ToolContext& context, const Pointer& pointer, Frame& frame);

/// The hover of any other tool: an outline of the cell.
void hoverOutline(const ToolContext& context, const Pointer& pointer, Frame& frame);

/// A drag that calls `stroke` from each cell of the pointer to its next, adding up what that does.
Drag freehandDrag(const ToolContext& context, const Pointer& start,
                  std::function<void(Level&, Cell from, Cell to)> stroke);

/// A drag that shows `shape` from the first cell to the pointer's, with its size.
Drag shapeDrag(const ToolContext& context, const Pointer& start, std::function<void(Level&, Cell from, Cell to)> shape);

} // namespace cellblock
