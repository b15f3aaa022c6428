#pragma once

#include <QPainter>

#include <algorithm>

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

    /// Qt hands a taller blend to other threads and waits for them, which takes far longer than the blend itself
    /// whenever the cores are busy, as they are during a check. `paint` is a QColor or, more slowly, a QBrush.
    void fill(const QRect& rect, const auto& paint) const {
        constexpr int bandRows = 64;
        for (int top = rect.top(); top <= rect.bottom(); top += bandRows) {
            m_painter.fillRect(rect.left(), top, rect.width(), std::min(bandRows, rect.bottom() + 1 - top), paint);
        }
    }

private:
    QPainter& m_painter;
    QRectF m_exposed;
    double m_ratio;
    QSizeF m_cell;
    QPoint m_origin;
};

} // namespace cellblock
