#include "scene/TilePainter.h"

#include "games/Game.h"

#include <cstring>

namespace cellblock {
namespace {

/// An opaque image is copied to the screen; any other is blended, which is slower.
QImage::Format formatFor(bool opaque) {
    return opaque ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied;
}

/// A tile's row is at least one chunk long. For short ones, calling the library costs more than the copy.
void copyRow(uchar* target, const uchar* source, std::size_t bytes) {
    constexpr std::size_t chunk = 16;
    static_assert(TilePainter::leastPixelsForArt * sizeof(QRgb) >= chunk);
    if (bytes > 4 * chunk) {
        std::memcpy(target, source, bytes);
        return;
    }
    for (const std::size_t offset : {std::size_t{0}, chunk, 2 * chunk, 3 * chunk}) {
        const std::size_t at = std::min(offset, bytes - chunk);
        std::memcpy(target + at, source + at, chunk);
    }
}

} // namespace

bool TilePainter::isOpaque(const Game& game, int layer) {
    return layer == 0 && !game.layers.front().kinds().front().art.isEmpty();
}

void TilePainter::paint(const PixelPainter& painter, const Game& game, const QList<TileLayer>& layers) {
    const bool withArt = qRound(painter.cell().width() * 64) >= leastPixelsForArt * 64;
    m_far.resize(withArt ? 0 : layers.size());
    for (int index = 0; index < layers.size(); ++index) {
        const QRect cells = painter.exposed().toAlignedRect() & layers[index].rect();
        if (cells.isEmpty()) {
            continue;
        }
        const bool opaque = isOpaque(game, index);
        if (withArt) {
            paintArt(painter, pictures(game, index, painter.cell().toSize()), layers[index], cells, opaque);
        } else {
            m_far[index].paint(painter, pictures(game, index, {16, 16}), layers[index], formatFor(opaque));
        }
    }
}

bool TilePainter::hasPictures(QSize cell) const {
    return std::ranges::find(m_recent, cell, &TilePictures::size) != m_recent.end();
}

void TilePainter::adopt(std::list<TilePictures> made) {
    made.remove_if([this](const TilePictures& one) { return find(one.set(), one.size()) != m_recent.end(); });
    for (TilePictures& one : made) {
        one.setAtlas(*m_atlas);
    }
    m_recent.splice(m_recent.begin(), made);
    forgetOldest();
}

std::list<TilePictures>::iterator TilePainter::find(const TileSet& set, QSize size) {
    return std::ranges::find_if(m_recent,
                                [&](const TilePictures& kept) { return &kept.set() == &set && kept.size() == size; });
}

void TilePainter::forgetOldest() {
    constexpr std::size_t mostKept = 8;
    while (m_recent.size() > mostKept) {
        m_recent.pop_back();
    }
}

TilePictures& TilePainter::pictures(const Game& game, int layer, QSize size) {
    const TileSet& set = game.layers[layer];
    if (const auto found = find(set, size); found != m_recent.end()) {
        m_recent.splice(m_recent.begin(), m_recent, found);
    } else {
        m_recent.emplace_front(*m_atlas, set, size, layer == 0);
        forgetOldest();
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
                copyRow(target + line * stripBytes, source + line * rowBytes, rowBytes);
            }
            target += rowBytes;
        }
        painter->drawImage(painter.map(QPointF(cells.left(), y)).toPoint(), strip);
    }
}

} // namespace cellblock
