#pragma once

#include "canvas/NavigableView.h"
#include "canvas/OverlaySwitches.h"
#include "tools/ToolBox.h"

namespace cellblock {

/// Shows a document, and hands the mouse to the tool in hand.
class Canvas : public NavigableView {
    Q_OBJECT

public:
    Canvas(std::unique_ptr<Document> document, ToolBox& toolBox, const OverlaySwitches& overlays,
           QWidget* parent = nullptr);
    ~Canvas() override;

    Document& document() const { return *m_document; }

    /// The cell under the pointer, inside the level or not.
    std::optional<Cell> hoveredCell() const { return m_hover ? std::optional(m_hover->cell) : std::nullopt; }
    void setGridShown(bool shown);

Q_SIGNALS:
    void hoverChanged();

protected:
    QRectF field() const override;
    void compose(Frame& frame, const QRectF& visible) override;
    void pointerMoved(Qt::KeyboardModifiers modifiers) override;

    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    ToolContext context() const { return {*m_document, m_toolBox, visibleArea().toAlignedRect()}; }
    void beginDrag(Qt::MouseButton button, decltype(Tool::press) press);
    void pressRight();
    void followPointer();

    std::unique_ptr<Document> m_document;
    ToolBox& m_toolBox;
    const OverlaySwitches& m_overlays;
    std::optional<Pointer> m_hover;
    Drag m_drag;
    Qt::MouseButton m_dragButton = Qt::NoButton;
    bool m_gridShown = false;
};

} // namespace cellblock
