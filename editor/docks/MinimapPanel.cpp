#include "docks/MinimapPanel.h"

#include "scene/Theme.h"

#include <QCoreApplication>
#include <QMouseEvent>
#include <QPainter>

namespace cellblock {

MinimapPanel::MinimapPanel(QWidget* parent) : DocumentPanel(parent) {
    setAccessibleName(tr("Minimap"));
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setMinimumSize(64, 64);
}

void MinimapPanel::setCanvas(Canvas* canvas) {
    if (m_canvas) {
        m_canvas->disconnect(this);
    }
    m_canvas = canvas;
    if (canvas != nullptr) {
        connect(canvas, &LevelView::cameraChanged, this, qOverload<>(&QWidget::update));
    }
    setDocument(canvas != nullptr ? &canvas->document() : nullptr);
}

QTransform MinimapPanel::mapping() const {
    const Level& level = document()->level();
    return Overview::fitting(*level.game, level.tiles().rect(), rect().adjusted(6, 6, -6, -6));
}

void MinimapPanel::watch(Document& document) {
    connect(&document, &Document::changed, this, [this](const Change& change) {
        m_stale |= change.tiles;
        update();
    });
}

void MinimapPanel::refresh() {
    m_stale = document()->level().tiles().rect();
    update();
}

void MinimapPanel::paintEvent(QPaintEvent* /*event*/) {
    if (!m_canvas) {
        return;
    }
    const Level& level = document()->level();
    m_overview.update(level, std::exchange(m_stale, {}));
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    painter.setTransform(mapping());
    m_overview.paint(painter, level);
    painter.resetTransform();
    painter.setPen(QPen(ink::accent, 2));
    painter.drawRect(mapping().mapRect(m_canvas->visibleArea() & QRectF(level.tiles().rect())));
}

void MinimapPanel::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void MinimapPanel::mouseMoveEvent(QMouseEvent* event) {
    if (m_canvas && event->buttons().testFlag(Qt::LeftButton)) {
        const QPointF place = mapping().inverted().map(event->position());
        const QSizeF extent = document()->level().size();
        m_canvas->moveCamera({{std::clamp(place.x(), 0.0, extent.width()), std::clamp(place.y(), 0.0, extent.height())},
                              m_canvas->camera().zoom});
    }
}

void MinimapPanel::keyPressEvent(QKeyEvent* event) {
    if (m_canvas && event->key() >= Qt::Key_Left && event->key() <= Qt::Key_Down) {
        QCoreApplication::sendEvent(m_canvas, event);
    } else {
        event->ignore();
    }
}

} // namespace cellblock
