#pragma once

#include "scene/Camera.h"
#include "scene/TilePainter.h"
#include "sim/Frame.h"

#include <QGraphicsView>

namespace cellblock {

/// A view of a game's frames, in a scene whose unit is one cell. The editor's canvas and the play view are both one.
class LevelView : public QGraphicsView {
    Q_OBJECT

public:
    explicit LevelView(QWidget* parent = nullptr);

    const Camera& camera() const { return m_camera; }
    void setCamera(const Camera& camera);

    /// The cells in view.
    QRectF visibleArea() const;

    QPointF placeAt(QPointF viewportPosition) const { return viewportTransform().inverted().map(viewportPosition); }
    Cell cellAt(QPointF viewportPosition) const;
    QPointF positionOf(QPointF place) const { return viewportTransform().map(place); }

    /// What was drawn last.
    const Frame& frame() const { return m_frame; }

Q_SIGNALS:
    void cameraChanged();

protected:
    /// Nothing is drawn until there is a game.
    void setGame(const Game* game);
    const Game* game() const { return m_game; }
    double cellAspect() const;
    TilePainter& tilePainter() { return m_tiles; }

    /// The size in logical pixels at which a cell is really drawn at that zoom.
    QSizeF cellSizeAt(double zoom) const;

    /// Where the game is played, in cells. Only asked while there is a game.
    virtual QRectF field() const = 0;

    /// Fills an empty frame. Called before every paint.
    virtual void compose(Frame& frame, const QRectF& visible) = 0;

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void drawBackground(QPainter* painter, const QRectF& rect) override;

    /// The camera alone decides what is in view, so QGraphicsView's own scrolling stays off.
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void applyCamera();

    const Game* m_game = nullptr;
    Camera m_camera;
    double m_appliedRatio = 0;
    bool m_tilesAreColourBlind = false;
    Frame m_frame;
    TilePainter m_tiles{Atlas::shared()};
};

} // namespace cellblock
