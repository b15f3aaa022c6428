#include "scene/Backdrop.h"

namespace cellblock {

void paintBackdrop(const PixelPainter& painter, const Frame& frame, const QRectF& field) {
    if (frame.backdrop.front() != 0) {
        const QRectF area = painter.map(field);
        QLinearGradient shade(area.topLeft(), area.bottomLeft());
        shade.setStops({{0, QColor::fromRgb(frame.backdrop.front())}, {1, QColor::fromRgb(frame.backdrop.back())}});
        painter.fill((area & painter.map(painter.exposed()).adjusted(-2, -2, 2, 2)).toRect(), QBrush(shade));
    }
}

} // namespace cellblock
