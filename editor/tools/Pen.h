#pragma once

#include "model/Piece.h"
#include "tools/Mirror.h"
#include "tools/Tool.h"

namespace cellblock {

/// What the paint tools paint with: a tile, or else a stamp as a pattern.
struct Pen {
    int layer = 0;
    Tile tile = emptyTile;
    Mirror mirror;
    std::shared_ptr<const Piece> stamp; ///< May be null.

    /// Unless this is empty, nothing outside it is painted.
    Region within;

    /// Where the pattern has a corner.
    Cell anchor;

    /// Each also paints the mirror images.
    void paint(Level& level, const std::vector<Span>& spans) const;
    void paint(Level& level, const QRect& area) const { paint(level, rectSpans(area)); }
    void paintLine(Level& level, Cell from, Cell to) const;

    /// The stamp once, with its entities, held by its middle.
    void dab(Level& level, Cell middle) const;

    /// The spans must be inside the level and the selection. They are not mirrored, though the pattern is.
    void paintImage(Level& level, const std::vector<Span>& spans, Mirror reflection) const;

    /// That image of the spans, as far as it may be painted.
    std::vector<Span> imageOf(const std::vector<Span>& spans, Mirror reflection, QSize size) const;

    bool mayPaint(Cell cell) const { return within.isEmpty() || within.contains(cell); }
    Pen with(Tile other) const;

    friend bool operator==(const Pen&, const Pen&) = default;
};

/// The pen in hand, kept inside the selected area, with its pattern starting at `anchor`.
Pen penAt(const ToolContext& context, Cell anchor);

/// A drag that calls `stroke` from each cell of the pointer to its next, adding up what that does.
Drag freehandDrag(const ToolContext& context, const Pointer& start,
                  std::function<void(Level&, Cell from, Cell to)> stroke);

/// What stands for a shape while it is too large to be painted in each frame.
enum class Outline { Box, Line };

/// A drag that shows `shape` from the first cell to the pointer's, with its size.
Drag shapeDrag(const ToolContext& context, const Pointer& start, std::function<void(Level&, Cell from, Cell to)> shape,
               Outline outline = Outline::Box);

} // namespace cellblock
