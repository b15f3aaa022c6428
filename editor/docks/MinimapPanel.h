#pragma once

#include "canvas/Canvas.h"
#include "canvas/Overview.h"
#include "docks/DocumentPanel.h"

namespace cellblock {

/// The whole level, with the part that the canvas shows. A click, a drag or the arrow keys move that part.
class MinimapPanel : public DocumentPanel {
    Q_OBJECT

public:
    explicit MinimapPanel(QWidget* parent = nullptr);

    /// Null when no level is being edited.
    void setCanvas(Canvas* canvas);

    /// From cells to this widget's pixels. There must be a level.
    QTransform mapping() const;

protected:
    void watch(Document& document) override;
    void refresh() override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QPointer<Canvas> m_canvas;
    Overview m_overview;

    /// The cells edited since the last paint. They wait for the next, so a hidden minimap does no work.
    QRect m_stale;
};

} // namespace cellblock
