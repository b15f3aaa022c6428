#include "scene/LevelView.h"

#include "games/Game.h"
#include "scene/Backdrop.h"
#include "scene/ShapePainter.h"
#include "scene/SpritePainter.h"

#include <QGraphicsItem>
#include <QStyleOptionGraphicsItem>
#include <QWheelEvent>

#include <cmath>

namespace cellblock {
namespace {

/// One item paints a whole part of the frame: an item per tile costs five times as much when zoomed out.
class FramePartItem : public QGraphicsItem {
public:
    explicit FramePartItem(std::function<void(const PixelPainter&)> paint) : m_paint(std::move(paint)) {
        setFlag(ItemUsesExtendedStyleOption);
        setAcceptedMouseButtons({});
    }

    QRectF boundingRect() const override {
        constexpr double reach = 16 * maxLevelSide;
        return {-reach, -reach, 2 * reach, 2 * reach};
    }

    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* /*widget*/) override {
        m_paint(PixelPainter(*painter, option->exposedRect));
    }

private:
    std::function<void(const PixelPainter&)> m_paint;
};

} // namespace

LevelView::LevelView(QWidget* parent) : QGraphicsView(parent) {
    setScene(new QGraphicsScene(this));
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    const auto add = [this](auto paint) { scene()->addItem(new FramePartItem(paint)); };
    add([this](const PixelPainter& painter) {
        if (m_game != nullptr) {
            paintBackdrop(painter, m_frame, field());
            m_tiles.paint(painter, *m_game, m_frame.layers);
        }
    });
    add([this](const PixelPainter& painter) { paintShapes(painter, m_frame.under); });
    add([this](const PixelPainter& painter) { paintSprites(painter, Atlas::shared(), m_frame.sprites); });
    add([this](const PixelPainter& painter) { paintShapes(painter, m_frame.over); });

    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setTransformationAnchor(NoAnchor);
    setInteractive(false);
    setAcceptDrops(false);
    viewport()->setAcceptDrops(false);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    viewport()->setAutoFillBackground(false);
    viewport()->setMouseTracking(true);
}

void LevelView::setCamera(const Camera& camera) {
    if (camera != m_camera) {
        m_camera = camera;
        applyCamera();
    }
}

QRectF LevelView::visibleArea() const {
    return viewportTransform().inverted().mapRect(QRectF(viewport()->rect()));
}

Cell LevelView::cellAt(QPointF viewportPosition) const {
    return Cell::containing(placeAt(viewportPosition));
}

void LevelView::setGame(const Game* game) {
    m_game = game;
    m_frame = {};
    applyCamera();
}

double LevelView::cellAspect() const {
    return m_game == nullptr ? 1 : m_game->framing.cellAspect;
}

QSizeF LevelView::cellSizeAt(double zoom) const {
    return snappedCellSize(zoom * devicePixelRatioF(), cellAspect()) / devicePixelRatioF();
}

void LevelView::applyCamera() {
    m_appliedRatio = devicePixelRatioF();
    const QSizeF cell = cellSizeAt(m_camera.zoom);
    setTransform(QTransform::fromScale(cell.width(), cell.height()));
    // A scene rectangle smaller than the view is pinned to the view's top left corner.
    const QPointF corner(m_camera.centre.x() - viewport()->width() / 2.0 / cell.width(),
                         m_camera.centre.y() - viewport()->height() / 2.0 / cell.height());
    setSceneRect({corner, QSizeF(1 / cell.width(), 1 / cell.height())});
    viewport()->update();
    Q_EMIT cameraChanged();
}

void LevelView::paintEvent(QPaintEvent* event) {
    if (devicePixelRatioF() != m_appliedRatio) {
        applyCamera();
    }
    if (Atlas& atlas = Atlas::shared();
        std::exchange(m_tilesAreColourBlind, atlas.isColourBlind()) != atlas.isColourBlind()) {
        m_tiles = TilePainter(atlas);
    }
    m_frame = {};
    if (m_game != nullptr) {
        compose(m_frame, visibleArea());
    }
    QGraphicsView::paintEvent(event);
}

void LevelView::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    applyCamera();
}

void LevelView::drawBackground(QPainter* painter, const QRectF& rect) {
    const PixelPainter pixels(*painter, rect);
    QRegion bare(pixels.map(rect).toAlignedRect());
    if (m_game != nullptr && !m_frame.layers.isEmpty() && TilePainter::isOpaque(*m_game, 0)) {
        bare -= pixels.map(QRectF(m_frame.layers.first().rect()) & rect).toRect().adjusted(1, 1, -1, -1);
    }
    for (const QRect& part : bare) {
        painter->fillRect(part, backgroundBrush());
    }
}

void LevelView::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

void LevelView::keyPressEvent(QKeyEvent* event) {
    event->ignore();
}

} // namespace cellblock
