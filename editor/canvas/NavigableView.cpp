#include "canvas/NavigableView.h"

#include <QMouseEvent>

#include <cmath>

namespace cellblock {
namespace {

constexpr double farthestZoom = 0.1;
constexpr double nearestZoom = 160;
constexpr double zoomPerStep = 1.25;
constexpr double wheelUnitsPerStep = 120;

double zoomedBy(double zoom, double steps) {
    return std::clamp(zoom * std::pow(zoomPerStep, steps), farthestZoom, nearestZoom);
}

} // namespace

void NavigableView::zoomAbout(QPointF position, double steps) {
    const QPointF anchor = placeAt(position);
    const double zoom = zoomedBy(camera().zoom, steps);
    const QSizeF cell = cellSizeAt(zoom);
    const QPointF offset = position - QRectF(viewport()->rect()).center();
    moveCamera({anchor - QPointF(offset.x() / cell.width(), offset.y() / cell.height()), zoom});
}

void NavigableView::zoomBy(double steps) {
    zoomAbout(m_pointer.value_or(QRectF(viewport()->rect()).center()), steps);
}

void NavigableView::fitLevel() {
    constexpr double nearestFit = 64;
    const QSize room = viewport()->size().shrunkBy({16, 16, 16, 16}).expandedTo({1, 1});
    setCamera({field().center(), std::clamp(zoomToFit(field().size(), room, cellAspect()), farthestZoom, nearestFit)});
    m_keepsFitting = true;
}

void NavigableView::reveal(Cell cell) {
    constexpr double legibleZoom = 24;
    moveCamera({cell.centre(), std::max(camera().zoom, legibleZoom)});
}

void NavigableView::restoreCamera(const Camera& chosen) {
    if (!std::isfinite(chosen.centre.manhattanLength() + chosen.zoom) || chosen.zoom < farthestZoom ||
        chosen.zoom > nearestZoom) {
        return;
    }
    const QSizeF cell = cellSizeAt(chosen.zoom);
    QRectF shown(0, 0, window()->width() / cell.width(), window()->height() / cell.height());
    shown.moveCenter(chosen.centre);
    if (shown.intersects(field())) {
        m_keepsFitting = false;
        setCamera(chosen);
    }
}

void NavigableView::panBy(QPointF pixels) {
    const QSizeF cell = cellSizeAt(camera().zoom);
    moveCamera({camera().centre - QPointF(pixels.x() / cell.width(), pixels.y() / cell.height()), camera().zoom});
}

void NavigableView::moveCamera(Camera camera) {
    // Some of the level always stays in view.
    const QSizeF cell = cellSizeAt(camera.zoom);
    const double slackX = 0.45 * viewport()->width() / cell.width();
    const double slackY = 0.45 * viewport()->height() / cell.height();
    const QRectF allowed = field().adjusted(-slackX, -slackY, slackX, slackY);
    camera.centre = {std::clamp(camera.centre.x(), allowed.left(), allowed.right()),
                     std::clamp(camera.centre.y(), allowed.top(), allowed.bottom())};
    m_keepsFitting = false;
    setCamera(camera);
    pointerMoved({});
}

void NavigableView::updateCursor() {
    const Qt::CursorShape idle = m_spaceHeld ? Qt::OpenHandCursor : Qt::ArrowCursor;
    viewport()->setCursor(m_panButton != Qt::NoButton ? Qt::ClosedHandCursor : idle);
}

void NavigableView::mousePressEvent(QMouseEvent* event) {
    m_pointer = event->position();
    event->setAccepted(event->button() == Qt::MiddleButton || (m_spaceHeld && event->button() == Qt::LeftButton));
    if (event->isAccepted()) {
        m_panButton = event->button();
        updateCursor();
    }
}

void NavigableView::mouseReleaseEvent(QMouseEvent* event) {
    event->setAccepted(event->button() == m_panButton);
    if (event->isAccepted()) {
        m_panButton = Qt::NoButton;
        updateCursor();
    }
}

void NavigableView::mouseMoveEvent(QMouseEvent* event) {
    const std::optional<QPointF> last = std::exchange(m_pointer, event->position());
    if (m_panButton != Qt::NoButton && last) {
        panBy(event->position() - *last);
    } else {
        pointerMoved(event->modifiers());
    }
}

void NavigableView::wheelEvent(QWheelEvent* event) {
    m_pointer = event->position();
    if (event->phase() != Qt::NoScrollPhase && !event->modifiers().testFlag(Qt::ControlModifier)) {
        panBy(event->pixelDelta());
    } else {
        zoomAbout(event->position(), event->angleDelta().y() / wheelUnitsPerStep);
    }
}

void NavigableView::keyPressEvent(QKeyEvent* event) {
    constexpr double stride = 64;
    const auto is = [&](Qt::Key key) { return int{event->key() == key}; };
    const QPointF direction(is(Qt::Key_Left) - is(Qt::Key_Right), is(Qt::Key_Up) - is(Qt::Key_Down));
    if (!direction.isNull()) {
        panBy(direction * stride);
    } else if (event->key() == Qt::Key_Space) {
        m_spaceHeld = true;
        updateCursor();
    } else {
        event->ignore();
    }
}

void NavigableView::keyReleaseEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat()) {
        m_spaceHeld = false;
        updateCursor();
    }
}

void NavigableView::focusOutEvent(QFocusEvent* event) {
    LevelView::focusOutEvent(event);
    m_spaceHeld = false;
    m_panButton = Qt::NoButton;
    updateCursor();
}

void NavigableView::paintEvent(QPaintEvent* event) {
    LevelView::paintEvent(event);
    if (std::exchange(m_paintedZoom, camera().zoom) != camera().zoom) {
        // Once this frame is on the screen.
        QMetaObject::invokeMethod(this, &NavigableView::prepareNextZooms, Qt::QueuedConnection);
    }
}

void NavigableView::prepareNextZooms() {
    // A step out may be about any place in view.
    const QRectF visible = visibleArea();
    const QSizeF gain = visible.size() * (zoomPerStep - 1);
    const QRect cells = visible.adjusted(-gain.width(), -gain.height(), gain.width(), gain.height()).toAlignedRect();
    std::vector<ArtAhead::Sight> sights;
    // Art costs more the nearer it is, so the way in is prepared further.
    for (const double steps : {1, -1, 2}) {
        const QSizeF cell = snappedCellSize(zoomedBy(camera().zoom, steps) * devicePixelRatioF(), cellAspect());
        if (cell.width() >= TilePainter::leastPixelsForArt && !tilePainter().hasPictures(cell.toSize())) {
            sights.push_back({cell.toSize(), cells});
        }
    }
    if (!sights.empty() && game() != nullptr) {
        m_artAhead.prepare(*game(), frame(), sights, devicePixelRatioF());
    }
}

void NavigableView::resizeEvent(QResizeEvent* event) {
    LevelView::resizeEvent(event);
    if (m_keepsFitting) {
        fitLevel();
    }
}

bool NavigableView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Leave) {
        m_pointer.reset();
        pointerMoved({});
    }
    return LevelView::viewportEvent(event);
}

} // namespace cellblock
