#include "scene/Camera.h"

#include "scene/TilePainter.h"

#include <cmath>

namespace cellblock {

QSizeF snappedCellSize(double devicePixels, double aspect) {
    if (devicePixels < TilePainter::leastPixelsForArt) {
        return {devicePixels, devicePixels * aspect};
    }
    // The shorter side is snapped first, so that the cell keeps its shape.
    const double height = std::floor(devicePixels * aspect + 1e-6);
    return {std::round(height / aspect), height};
}

double zoomToFit(QSizeF area, QSizeF pixels, double aspect) {
    return std::min(pixels.width() / area.width(), pixels.height() / (area.height() * aspect));
}

} // namespace cellblock
