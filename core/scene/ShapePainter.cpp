#include "scene/ShapePainter.h"

#include <QFontMetricsF>

#include <cmath>

namespace cellblock {
namespace {

/// Antialiasing is kept for thin and small things: on large translucent areas it costs five times as much.
class ShapeDrawer {
public:
    explicit ShapeDrawer(const PixelPainter& painter)
        : m_painter(painter),
          m_screen(painter.map(painter.exposed()).adjusted(-margin(), -margin(), margin(), margin())) {
        QFont font;
        font.setPixelSize(qRound(pixels(12)));
        font.setBold(true);
        m_painter->setFont(font);
    }

    void operator()(const shape::Polygon& polygon) {
        if (!mapPoints(polygon.points)) {
            return;
        }
        if (polygon.fill != 0) {
            m_painter->setRenderHint(QPainter::Antialiasing, false);
            m_painter->setPen(Qt::NoPen);
            m_painter->setBrush(QColor::fromRgba(polygon.fill));
            m_painter->drawPolygon(m_points);
        }
        if (polygon.outline != 0) {
            useHairline(polygon.outline, true);
            m_points << m_points.first();
            m_painter->drawPolyline(m_points);
        }
    }

    void operator()(const shape::Polyline& line) {
        if (!mapPoints(line.points)) {
            return;
        }
        const QColor colour = QColor::fromRgba(line.colour);
        if (isFarAway()) {
            useHairline(line.colour, false);
            m_painter->drawPolyline(m_points);
            return;
        }
        QPen pen(colour, pixels(line.widthPixels), line.dashed ? Qt::DashLine : Qt::SolidLine, Qt::FlatCap,
                 Qt::RoundJoin);
        m_painter->setRenderHint(QPainter::Antialiasing);
        m_painter->setPen(pen);
        m_painter->drawPolyline(m_points);
        if (line.arrows) {
            drawArrows(colour, pixels(line.widthPixels + 3));
        }
    }

    void operator()(const shape::Lines& lines) {
        QList<QLineF> mapped;
        mapped.reserve(std::ssize(lines.lines));
        for (const QLineF& line : lines.lines) {
            const QLineF onScreen(m_painter.map(line.p1()), m_painter.map(line.p2()));
            // A grid's lines are several times faster as thin rectangles.
            if (line.dx() == 0 || line.dy() == 0) {
                fill(QRect::span(onScreen.p1().toPoint(), onScreen.p2().toPoint()), lines.colour);
            } else {
                mapped << onScreen;
            }
        }
        useHairline(lines.colour, false);
        m_painter->drawLines(mapped);
    }

    void operator()(const shape::Dots& dots) {
        const int side = qRound(pixels(isFarAway() ? std::min(dots.sidePixels, 2) : dots.sidePixels));
        const QColor colour = QColor::fromRgba(dots.colour);
        for (const QPointF point : dots.points) {
            const QPointF centre = m_painter.map(point);
            if (m_screen.contains(centre)) {
                m_painter->fillRect(QRect(centre.toPoint() - QPoint(side / 2, side / 2), QSize(side, side)), colour);
            }
        }
    }

    void operator()(const shape::Box& box) {
        const QRectF mapped = m_painter.map(box.rect) & m_screen;
        if (mapped.isEmpty()) {
            return;
        }
        const QRect rect(mapped.topLeft().toPoint(), mapped.bottomRight().toPoint() - QPoint(1, 1));
        if (box.fill != 0) {
            fill(rect, box.fill);
        }
        if (box.outline != 0) {
            const int line = qRound(pixels(box.widthPixels));
            const int inner = std::max(0, rect.height() - 2 * line);
            fill({rect.x(), rect.y(), rect.width(), line}, box.outline);
            fill({rect.x(), rect.bottom() + 1 - line, rect.width(), line}, box.outline);
            fill({rect.x(), rect.y() + line, line, inner}, box.outline);
            fill({rect.right() + 1 - line, rect.y() + line, line, inner}, box.outline);
        }
    }

    void operator()(const shape::Label& label) {
        const double height = pixels(18);
        const QPointF centre = m_painter.map(label.place) - QPointF(0, label.linesUp * height);
        if (isFarAway() || !m_screen.adjusted(-pixels(300), 0, pixels(300), 0).contains(centre)) {
            return;
        }
        const QFontMetricsF metrics(m_painter->font());
        const double textWidth = metrics.horizontalAdvance(label.text);
        QRectF plate(0, 0, std::max(height, textWidth + pixels(10)), height);
        plate.moveCenter(centre.toPoint());
        m_painter->setRenderHint(QPainter::Antialiasing);
        m_painter->setPen(Qt::NoPen);
        m_painter->setBrush(QColor::fromRgba(label.plate));
        m_painter->drawRoundedRect(plate, height / 2, height / 2);
        m_painter->setPen(QColor::fromRgba(label.colour));
        m_painter->drawText(plate.center() + QPointF(-textWidth / 2, metrics.capHeight() / 2), label.text);
    }

    void operator()(const shape::Gauge& gauge) {
        const double width = std::max(m_painter.cell().width() * 0.8, pixels(10));
        QRectF bar(0, 0, width, std::max(width / 7, pixels(4)));
        bar.moveCenter(m_painter.map(gauge.place));
        if (m_screen.intersects(bar)) {
            m_painter->fillRect(bar.toRect(), QColor(12, 14, 20, 220));
            bar.adjust(pixels(1), pixels(1), -pixels(1), -pixels(1));
            bar.setWidth(bar.width() * std::clamp(gauge.fraction, 0.0, 1.0));
            m_painter->fillRect(bar.toRect(), QColor::fromRgba(gauge.colour));
        }
    }

    void operator()(const shape::Wash& wash) {
        const QRect shown = wash.area & m_painter.exposed().toAlignedRect();
        if (!shown.isEmpty()) {
            const QImage image(reinterpret_cast<const uchar*>(wash.colours.constData()), wash.area.width(),
                               wash.area.height(), QImage::Format_ARGB32);
            m_painter->setRenderHint(QPainter::Antialiasing, false);
            m_painter->drawImage(m_painter.map(QRectF(shown)), image, shown.translated(-wash.area.topLeft()));
        }
    }

private:
    double pixels(double logical) const { return logical * m_painter.ratio(); }
    double margin() const { return pixels(12); }

    /// So far out that labels and arrows would bury the level.
    bool isFarAway() const { return m_painter.cell().width() < pixels(10); }

    void fill(const QRect& rect, Rgba colour) const { m_painter.fill(rect, QColor::fromRgba(colour)); }

    /// False when none of the shape can be on screen.
    bool mapPoints(const std::vector<QPointF>& points) {
        m_points.clear();
        for (const QPointF point : points) {
            m_points << m_painter.map(point);
        }
        return !points.empty() && m_points.boundingRect().adjusted(-1, -1, 1, 1).intersects(m_screen);
    }

    void useHairline(Rgba colour, bool smooth) {
        m_painter->setRenderHint(QPainter::Antialiasing, smooth && !isFarAway());
        m_painter->setPen(QPen(QColor::fromRgba(colour), 0));
    }

    /// An arrowhead every few cells along the mapped points, and at least one.
    void drawArrows(const QColor& colour, double size) {
        double total = 0;
        for (int index = 1; index < m_points.size(); ++index) {
            total += QLineF(m_points[index - 1], m_points[index]).length();
        }
        const double spacing =
            total / std::max(1.0, std::round(total / std::max(3 * m_painter.cell().width(), pixels(60))));
        m_painter->setPen(Qt::NoPen);
        m_painter->setBrush(colour);
        // Off the middle, so that the arrows of a leg walked both ways do not cover each other.
        double untilNext = spacing * 0.62;
        for (int index = 1; index < m_points.size() && total > 0; ++index) {
            const QLineF segment(m_points[index - 1], m_points[index]);
            const double length = segment.length();
            for (; untilNext < length; untilNext += spacing) {
                const QPointF tip = segment.pointAt(untilNext / length);
                if (m_screen.contains(tip)) {
                    const QPointF ahead = QPointF(segment.dx(), segment.dy()) * size / length;
                    const QPointF aside(-ahead.y(), ahead.x());
                    const std::array head{tip + ahead, tip - ahead + aside, tip - ahead - aside};
                    m_painter->drawConvexPolygon(head.data(), head.size());
                }
            }
            untilNext -= length;
        }
    }

    const PixelPainter& m_painter;
    QRectF m_screen;
    QPolygonF m_points;
};

} // namespace

void paintShapes(const PixelPainter& painter, const Shapes& shapes) {
    ShapeDrawer drawer(painter);
    for (const Shape& shape : shapes) {
        std::visit(drawer, shape);
    }
    painter->setRenderHint(QPainter::Antialiasing, false);
}

} // namespace cellblock
