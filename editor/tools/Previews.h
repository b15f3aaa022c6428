#pragma once

#include "tools/Tool.h"

/// What tools show under the pointer before a click.
namespace cellblock {

constexpr Rgba previewInk = 0xffffffff;
constexpr Rgba areaInk = 0xff5cc8ff;

/// An outline of the cell.
void hoverOutline(const ToolContext& context, const Pointer& pointer, Frame& frame);

/// What the pen would paint in the cell.
void hoverWithPen(const ToolContext& context, const Pointer& pointer, Frame& frame);

/// Shows the level as `edit` would leave it, with new entities faint.
void previewEdit(const ToolContext& context, const Document::Edit& edit, Frame& frame);

/// A tint and an outline. Far out, it is drawn in blocks of a few pixels, so the view bounds the cost.
void drawRegion(const ToolContext& context, const Region& region, Rgba ink, Frame& frame);

/// The rectangle being dragged out, if any, with its size.
void drawBand(const QRect& band, Rgba fill, Frame& frame);

/// The rectangle's width and height, above that cell.
void drawSize(const QRect& rect, Cell cell, Frame& frame);

} // namespace cellblock
