#pragma once

#include "base/Art.h"

#include <QLineF>
#include <QList>
#include <QRectF>
#include <QString>

#include <variant>
#include <vector>

/// Drawing as data, for cues in play and for debug overlays. Places are in cells, and sizes named "pixels" stay the
/// same at any zoom.
namespace cellblock::shape {

struct Polygon {
    std::vector<QPointF> points;
    Rgba fill = 0;
    Rgba outline = 0;
};

struct Polyline {
    std::vector<QPointF> points;
    Rgba colour = 0;
    double widthPixels = 2;
    bool dashed = false;
    bool arrows = false;
};

/// Many hairlines of one colour.
struct Lines {
    std::vector<QLineF> lines;
    Rgba colour = 0;
};

/// Many small squares of one colour.
struct Dots {
    std::vector<QPointF> points;
    Rgba colour = 0;
    int sidePixels = 4;
};

struct Box {
    QRectF rect;
    Rgba fill = 0;
    Rgba outline = 0;
    int widthPixels = 1;
};

/// One line of plain text on a plate, centred on `place`.
struct Label {
    QPointF place;
    QString text;
    Rgba colour = 0xffffffff;
    Rgba plate = 0xb0101218;

    /// Raises it by that many plates, whose height does not change with the zoom.
    int linesUp = 0;
};

/// A small bar, filled to `fraction` and centred on `place`.
struct Gauge {
    QPointF place;
    double fraction = 0;
    Rgba colour = 0;
};

/// A colour for each cell of `area`, row by row: a heat map. Copies share the colours.
struct Wash {
    QRect area;
    QList<Rgba> colours;
};

} // namespace cellblock::shape

namespace cellblock {

using Shape = std::variant<shape::Polygon, shape::Polyline, shape::Lines, shape::Dots, shape::Box, shape::Label,
                           shape::Gauge, shape::Wash>;
using Shapes = std::vector<Shape>;

} // namespace cellblock
