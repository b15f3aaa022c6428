#include "canvas/Overview.h"

#include "games/Game.h"
#include "scene/Camera.h"
#include "scene/Picture.h"
#include "scene/Theme.h"
#include "scene/TilePictures.h"

#include <QPainter>

namespace cellblock {

void Overview::prepare(const Level& level) {
    m_game = level.game;
    m_size = level.size();
    m_stride = (std::max(m_size.width(), m_size.height()) + longestSide - 1) / longestSide;
    m_image = QImage((m_size.width() + m_stride - 1) / m_stride, (m_size.height() + m_stride - 1) / m_stride,
                     QImage::Format_RGB32);
    m_colours.clear();
    for (const TileSet& set : m_game->layers) {
        TilePictures pictures(Atlas::shared(), set, {16, 16}, m_colours.empty());
        Colours& colours = m_colours.emplace_back();
        colours.fill(ink::bad.rgb());
        for (const TileKind& kind : set.kinds()) {
            const QImage mean =
                pictures.alone(kind.symbol).scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
            colours.at(kind.symbol) = mean.pixelColor(0, 0).rgba();
        }
    }
}

QRgb Overview::colourAt(const Level& level, Cell cell) const {
    for (qsizetype layer = level.layers.size() - 1; layer >= 0; --layer) {
        const Colours& colours = m_colours[layer];
        const QRgb colour = colours[std::min<std::size_t>(level.layers[layer].at(cell), colours.size() - 1)];
        if (qAlpha(colour) > 0) {
            return colour | qRgb(0, 0, 0);
        }
    }
    return nightColour;
}

void Overview::update(const Level& level, QRect cells) {
    if (level.game != m_game || level.size() != m_size) {
        prepare(level);
        cells = level.tiles().rect();
    }
    cells &= level.tiles().rect();
    if (cells.isEmpty()) {
        return;
    }
    for (int y = cells.top() / m_stride; y <= cells.bottom() / m_stride; ++y) {
        auto* pixels = reinterpret_cast<QRgb*>(m_image.scanLine(y));
        for (int x = cells.left() / m_stride; x <= cells.right() / m_stride; ++x) {
            pixels[x] = colourAt(level, {x * m_stride, y * m_stride});
        }
    }
}

void Overview::paint(QPainter& painter, const Level& level) const {
    // More would hide the tiles, and cost more than the rest of the picture.
    constexpr int mostDots = 1000;
    painter.drawImage(QRectF(level.tiles().rect()), m_image);
    QPolygonF dots;
    for (int index = 0; index < level.entities.size(); index += 1 + level.entities.size() / mostDots) {
        dots << level.entities[index].cell.centre();
    }
    QPen pen(ink::accent, 3);
    pen.setCosmetic(true);
    painter.setPen(pen);
    painter.drawPoints(dots);
}

QTransform Overview::fitting(const Game& game, const QRectF& cells, const QRectF& pixels) {
    const double zoom = zoomToFit(cells.size(), pixels.size().expandedTo({1, 1}), game.framing.cellAspect);
    return QTransform::fromTranslate(pixels.center().x(), pixels.center().y())
        .scale(zoom, zoom * game.framing.cellAspect)
        .translate(-cells.center().x(), -cells.center().y());
}

} // namespace cellblock
