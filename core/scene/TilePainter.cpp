#include "scene/TilePainter.h"

#include "games/Game.h"

#include <cstring>

namespace cellblock {
namespace {

/// An opaque image is copied to the screen; any other is blended, which is slower.
QImage::Format formatFor(bool opaque) {
    return opaque ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied;
}

QRgb averageColour(const QImage& picture) {
    return *reinterpret_cast<const QRgb*>(
        picture.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).constBits());
}

} // namespace

bool TilePainter::isOpaque(const Game& game, int layer) {
    return layer == 0 && !game.layers.front().kinds().front().art.isEmpty();
}

void TilePainter::paint(const PixelPainter& painter, const Game& game, const QList<TileLayer>& layers) {
    const bool withArt = qRound(painter.cell().width() * 64) >= leastPixelsForArt * 64;
    for (int index = 0; index < layers.size(); ++index) {
        const QRect cells = painter.exposed().toAlignedRect() & layers[index].rect();
        if (cells.isEmpty()) {
            continue;
        }
        const bool opaque = isOpaque(game, index);
        if (withArt) {
            paintArt(painter, pictures(game, index, painter.cell().toSize()), layers[index], cells, opaque);
        } else {
            paintColours(painter, pictures(game, index, {16, 16}), layers[index], cells, opaque);
        }
    }
}

TilePictures& TilePainter::pictures(const Game& game, int layer, QSize size) {
    constexpr std::size_t mostKept = 8;
    const TileSet& set = game.layers[layer];
    const auto found = std::ranges::find_if(
        m_recent, [&](const TilePictures& kept) { return &kept.set() == &set && kept.size() == size; });
    if (found != m_recent.end()) {
        m_recent.splice(m_recent.begin(), m_recent, found);
    } else {
        m_recent.emplace_front(*m_atlas, set, size, layer == 0);
        if (m_recent.size() > mostKept) {
            m_recent.pop_back();
        }
    }
    return m_recent.front();
}

// Copying rows of pixels into a strip is several times faster than a drawImage() per tile when tiles are small.
void TilePainter::paintArt(const PixelPainter& painter, TilePictures& pictures, const TileLayer& layer, QRect cells,
                           bool opaque) {
    const QSize size = pictures.size();
    const std::size_t rowBytes = size.width() * sizeof(QRgb);
    QImage strip(cells.width() * size.width(), size.height(), formatFor(opaque));
    const qsizetype stripBytes = strip.bytesPerLine();
    std::vector<const QImage*> row;
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        pictures.lookUp(layer, {y, cells.left(), cells.right()}, row);
        uchar* target = strip.bits();
        for (const QImage* picture : row) {
            const uchar* source = picture->constBits();
            for (int line = 0; line < size.height(); ++line) {
                std::memcpy(target + line * stripBytes, source + line * rowBytes, rowBytes);
            }
            target += rowBytes;
        }
        painter->drawImage(painter.map(QPointF(cells.left(), y)).toPoint(), strip);
    }
}

void TilePainter::paintColours(const PixelPainter& painter, TilePictures& pictures, const TileLayer& layer, QRect cells,
                               bool opaque) {
    constexpr Tile firstNonAscii = 128;
    std::array<QRgb, firstNonAscii + 1> colours{};
    colours.fill(averageColour(pictures.alone(firstNonAscii)));
    for (const TileKind& kind : pictures.set().kinds()) {
        colours.at(kind.symbol) = averageColour(pictures.alone(kind.symbol));
    }
    // Where several cells share a pixel, one of them stands for the rest; always the same one, or panning flickers.
    const int stride = std::max(1, static_cast<int>(1 / painter.cell().width()));
    cells.setTopLeft({cells.left() / stride * stride, cells.top() / stride * stride});
    QImage image((cells.width() + stride - 1) / stride, (cells.height() + stride - 1) / stride, formatFor(opaque));
    const int columns = image.width();
    for (int y = 0; y < image.height(); ++y) {
        const Tile* tiles = layer.row(cells.top() + y * stride).data() + cells.left();
        auto* pixels = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 0; x < columns; ++x) {
            pixels[x] = colours[std::min(tiles[x * stride], firstNonAscii)];
        }
    }
    painter->drawImage(painter.map(QRectF(cells)), image);
}

} // namespace cellblock
