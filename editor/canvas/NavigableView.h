#pragma once

#include "scene/ArtAhead.h"
#include "scene/LevelView.h"

#include <optional>

namespace cellblock {

/// A level view that the user pans and zooms: by the wheel, the middle button, Space and a drag, or the arrow keys.
class NavigableView : public LevelView {
    Q_OBJECT

public:
    using LevelView::LevelView;

    /// Keeps the place under `position` where it is.
    void zoomAbout(QPointF position, double steps);

    /// About the pointer if it is over the view, else about the middle.
    void zoomBy(double steps);
    void fitLevel();

    /// As the user would: it keeps the level in sight, and ends fitting it to the window.
    void moveCamera(Camera camera);

    /// Brings the cell to the middle, near enough to be made out.
    void reveal(Cell cell);

    /// Empty while the view just fits the level.
    std::optional<Camera> chosenCamera() const { return m_keepsFitting ? std::nullopt : std::optional(camera()); }

    /// For a view that may not have its size yet. A camera that would show none of the level is ignored.
    void restoreCamera(const Camera& chosen);

    /// Where the pointer is, while it is over the view.
    std::optional<QPointF> pointerPosition() const { return m_pointer; }

protected:
    /// The pointer or the camera has moved, so that the pointer may be over another place.
    virtual void pointerMoved(Qt::KeyboardModifiers modifiers) = 0;

    /// Each accepts the event only if it is part of a pan.
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    void panBy(QPointF pixels);
    void updateCursor();
    void prepareNextZooms();

    ArtAhead m_artAhead{Atlas::shared(), tilePainter()};
    double m_paintedZoom = 0;
    std::optional<QPointF> m_pointer;
    Qt::MouseButton m_panButton = Qt::NoButton;
    bool m_spaceHeld = false;

    /// Until the user takes over, the whole level stays in view whatever the window does.
    bool m_keepsFitting = true;
};

} // namespace cellblock
