#pragma once

#include <QPainter>

namespace cellblock {

/// Takes a painter whose unit is one cell and, while it lives, makes its unit one device pixel. Art is rasterised at
/// the size that it is shown, so drawing it this way is a plain copy: sharp at any pixel ratio, and fast.
class PixelPainter {
public:
    /// `exposed` is in cells.
    PixelPainter(QPainter& painter, const QRectF& exposed)
        : m_painter(painter),
          m_exposed(exposed),
          m_ratio(painter.device()->devicePixelRatioF()),
          m_cell(painter.worldTransform().m11() * m_ratio, painter.worldTransform().m22() * m_ratio),
          m_origin((painter.worldTransform().map(QPointF()) * m_ratio).toPoint()) {
        painter.save();
        painter.setWorldTransform(QTransform::fromScale(1 / m_ratio, 1 / m_ratio));
    }
    ~PixelPainter() { m_painter.restore(); }
    Q_DISABLE_COPY_MOVE(PixelPainter)

    QPainter* operator->() const { return &m_painter; }

    const QRectF& exposed() const { return m_exposed; }

    /// Device pixels per logical pixel.
    double ratio() const { return m_ratio; }

    /// The size of a cell in device pixels.
    QSizeF cell() const { return m_cell; }

    QPointF map(QPointF place) const {
        return m_origin + QPointF(place.x() * m_cell.width(), place.y() * m_cell.height());
    }
    QRectF map(const QRectF& rect) const { return {map(rect.topLeft()), map(rect.bottomRight())}; }

private:
    QPainter& m_painter;
    QRectF m_exposed;
    double m_ratio;
    QSizeF m_cell;
    QPoint m_origin;
};

} // namespace cellblock
