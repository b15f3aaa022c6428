#pragma once

#include "document/Document.h"
#include "sim/Simulation.h"
#include "tools/Mirror.h"

/// What the canvas shows of a document, as data.
namespace cellblock {

/// Tiles, entities, and what the live analysis adds: overlays, heat map, and how far a player gets.
void drawLevel(const Document& document, const Viewport& viewport, Frame& frame);

/// Each patrol's real route and numbered points. In a crowd, as with overlays, only the selected entity's.
void drawRoutes(const Document& document, const QRectF& visible, double zoom, Frame& frame);

/// The selection, and the places of problems.
void drawMarks(const Document& document, const QRectF& visible, Frame& frame);

/// Lines from the entity in that cell to those that it has to do with, such as from a key to its doors.
void drawLinks(const Document& document, Cell cell, Frame& frame);

void drawGrid(QSize size, const QRectF& visible, Frame& frame);

void drawMirrorLines(Mirror mirror, QSize size, Frame& frame);

/// "Lap 12.5 s", or why there is no lap.
QString lapText(const RouteTrace& trace);

} // namespace cellblock
