#include "canvas/Canvas.h"

#include "canvas/LevelDrawing.h"
#include "document/LiveAnalysis.h"
#include "games/Game.h"
#include "tools/AreaDrags.h"
#include "tools/Handles.h"

#include <QMouseEvent>

namespace cellblock {

Canvas::Canvas(std::unique_ptr<Document> document, ToolBox& toolBox, const OverlaySwitches& overlays, QWidget* parent)
    : NavigableView(parent), m_document(std::move(document)), m_toolBox(toolBox), m_overlays(overlays) {
    setAccessibleName(tr("Level canvas"));
    setBackgroundBrush(palette().shadow());
    setGame(m_document->level().game);

    const auto repaint = [this] { viewport()->update(); };
    connect(m_document.get(), &Document::changed, this, repaint);
    connect(m_document.get(), &Document::selectionChanged, this, repaint);
    connect(m_document.get(), &Document::layerStatesChanged, this, repaint);
    connect(&m_document->analysis(), &LiveAnalysis::previewChanged, this, repaint);
    connect(&m_document->analysis(), &LiveAnalysis::reportChanged, this, repaint);
    connect(&m_document->annotations(), &Annotations::changed, this, repaint);
    connect(&m_overlays, &OverlaySwitches::changed, this, repaint);
    connect(&m_toolBox, &ToolBox::changed, this, repaint);
    connect(&m_toolBox, &ToolBox::previewChanged, this, repaint);
    connect(m_document.get(), &Document::gestureEnded, this, [this] {
        m_drag = {};
        viewport()->update();
    });
}

Canvas::~Canvas() = default;

void Canvas::setGridShown(bool shown) {
    m_gridShown = shown;
    viewport()->update();
}

QRectF Canvas::field() const {
    return m_document->level().game->framing.fieldOf(m_document->level());
}

void Canvas::compose(Frame& frame, const QRectF& visible) {
    constexpr double leastZoomForGrid = 8;
    const Level& level = m_document->level();
    drawLevel(*m_document,
              {visible, m_overlays.inEditor(*level.game), m_document->selection().single(),
               m_hover ? std::optional(m_hover->place) : std::nullopt},
              frame);
    // Where empty cells have no art, only the grid shows where they are.
    if ((m_gridShown || !TilePainter::isOpaque(*level.game, 0)) && camera().zoom >= leastZoomForGrid) {
        drawGrid(level.size(), visible, frame);
    }
    m_document->annotations().appendTo(frame.under);
    if (const auto& record = m_document->annotations().lastPlaytest(); record && level.game->framing.rows > 0) {
        record->draw(frame);
    }
    drawMirrorLines(m_toolBox.mirror(), level.size(), frame);
    drawRegion(context(), m_document->selection().area, areaInk, frame);
    drawMarks(*m_document, visible, frame);
    drawRoutes(*m_document, visible, camera().zoom, frame);
    if (m_hover) {
        drawLinks(*m_document, m_hover->cell, frame);
    }
    if (&m_toolBox.tool() == &tools::select) {
        drawHandles(*m_document, frame);
    }
    if (m_drag.draw) {
        m_drag.draw(frame);
    } else if (m_hover && !m_document->isInGesture() && m_toolBox.game() == level.game) {
        m_toolBox.tool().hover(context(), *m_hover, frame);
    }
}

void Canvas::pointerMoved(Qt::KeyboardModifiers modifiers) {
    const std::optional<Cell> before = hoveredCell();
    const std::optional<QPointF> position = pointerPosition();
    m_hover = position ? std::optional(Pointer{cellAt(*position), placeAt(*position), modifiers, camera().zoom})
                       : std::nullopt;
    if (hoveredCell() != before || m_drag.withinCells) {
        followPointer();
        viewport()->update();
        Q_EMIT hoverChanged();
    }
}

void Canvas::followPointer() {
    if (m_hover && m_drag.follow) {
        m_drag.follow(*m_hover);
    }
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    NavigableView::mousePressEvent(event);
    if (event->isAccepted()) {
        return;
    }
    event->accept();
    pointerMoved(event->modifiers());
    if (event->button() == Qt::LeftButton) {
        beginDrag(Qt::LeftButton, m_toolBox.tool().press);
    } else if (event->button() == Qt::RightButton) {
        pressRight();
    }
}

void Canvas::pressRight() {
    const Tool& tool = m_toolBox.tool();
    if (m_document->isInGesture()) {
        m_document->cancelGesture();
    } else if (m_toolBox.floating() != nullptr) {
        m_toolBox.dropFloating();
    } else if (tool.rightClick != nullptr) {
        tool.rightClick(context(), *m_hover);
    } else if (tool.usesTile || &tool == &tools::eraser) {
        beginDrag(Qt::RightButton, captureDrag);
    }
}

void Canvas::beginDrag(Qt::MouseButton button, decltype(Tool::press) press) {
    m_document->beginGesture();
    m_document->setGestureText(m_toolBox.tool().label.text());
    m_dragButton = button;
    m_drag = press(context(), *m_hover);
    followPointer();
    viewport()->update();
}

void Canvas::mouseDoubleClickEvent(QMouseEvent* event) {
    mousePressEvent(event);
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
    NavigableView::mouseReleaseEvent(event);
    if (event->button() == m_dragButton) {
        if (const std::function<void()> finish = m_drag.finish) {
            finish();
        }
        m_document->commitGesture();
    }
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Escape) {
        NavigableView::keyPressEvent(event);
    } else if (m_document->isInGesture()) {
        m_document->cancelGesture();
    } else if (m_toolBox.floating() != nullptr) {
        m_toolBox.dropFloating();
    } else if (!event->isAutoRepeat()) {
        m_document->select({});
    }
}

void Canvas::focusOutEvent(QFocusEvent* event) {
    NavigableView::focusOutEvent(event);
    m_document->commitGesture();
}

void Canvas::paintEvent(QPaintEvent* event) {
    NavigableView::paintEvent(event);
    LiveAnalysis& analysis = m_document->analysis();
    QMetaObject::invokeMethod(&analysis, &LiveAnalysis::beginChecking, Qt::QueuedConnection);
}

void Canvas::hideEvent(QHideEvent* event) {
    NavigableView::hideEvent(event);
    m_document->commitGesture();
}

void Canvas::changeEvent(QEvent* event) {
    NavigableView::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        setBackgroundBrush(palette().shadow());
    }
}

} // namespace cellblock
