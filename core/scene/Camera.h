#pragma once

#include <QRectF>

namespace cellblock {

/// Which part of a level a view shows.
struct Camera {
    QPointF centre;   ///< In cells.
    double zoom = 32; ///< A cell's width in logical pixels.

    friend bool operator==(const Camera&, const Camera&) = default;
};

/// The size in device pixels at which a cell of about that width is drawn: whole pixels wherever art is used.
QSizeF snappedCellSize(double devicePixels, double aspect);

/// The zoom at which `area` just fits into `pixels`.
double zoomToFit(QSizeF area, QSizeF pixels, double aspect);

} // namespace cellblock
