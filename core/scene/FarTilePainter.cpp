#include "scene/FarTilePainter.h"

#include <algorithm>
#include <cmath>

namespace cellblock {
namespace {

QRgb averageColour(const QImage& picture) {
    return *reinterpret_cast<const QRgb*>(
        picture.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).constBits());
}

} // namespace

void FarTilePainter::prepare(TilePictures& pictures, double pixelsPerCell) {
    if (&pictures.set() != m_set) {
        m_set = &pictures.set();
        m_lines.clear();
        m_colours.fill(averageColour(pictures.alone(m_colours.size())));
        for (const TileKind& kind : m_set->kinds()) {
            m_colours.at(kind.symbol) = averageColour(pictures.alone(kind.symbol));
        }
    }
    if (std::exchange(m_pixelsPerCell, pixelsPerCell) != pixelsPerCell) {
        m_lines.clear();
    }
}

const QRgb* FarTilePainter::pixelsOf(const TileLayer& layer, int y, const QRect& shown, int wholeWidth) {
    constexpr int fractionBits = 32;
    constexpr int panMargin = 256;
    Line& line = m_lines[y];
    if (!line.tiles.isSharedWith(layer.sharedRow(y)) || shown.left() < line.first ||
        shown.right() >= line.first + std::ssize(line.pixels)) {
        line.tiles = layer.sharedRow(y);
        line.first = std::max(shown.left() - panMargin, 0);
        line.pixels.resize(std::min(shown.right() + 1 + panMargin, wholeWidth) - line.first);
        const Tile* tiles = line.tiles.constData();
        const auto step = static_cast<std::uint64_t>(std::ldexp(1 / m_pixelsPerCell, fractionBits));
        std::uint64_t x = line.first * step;
        for (QRgb& pixel : line.pixels) {
            pixel = m_colours[std::min<std::size_t>(tiles[x >> fractionBits], m_colours.size() - 1)];
            x += step;
        }
    }
    return line.pixels.data() + (shown.left() - line.first);
}

void FarTilePainter::paint(const PixelPainter& painter, TilePictures& pictures, const TileLayer& layer,
                           QImage::Format format) {
    prepare(pictures, painter.cell().width());
    // Pixels are counted from the level's corner, so that the same cell stands for a pixel however the view is panned.
    const QPoint origin = painter.map(QPointF()).toPoint();
    const QRect whole(0, 0, static_cast<int>(layer.width() * painter.cell().width()),
                      static_cast<int>(layer.height() * painter.cell().height()));
    const QRect shown = painter.map(painter.exposed()).toAlignedRect().translated(-origin) & whole;
    if (shown.isEmpty()) {
        return;
    }
    constexpr int stripRows = 32;
    QImage strip(shown.width(), stripRows, format);
    const auto rowAt = [&](int line) { return static_cast<int>((shown.top() + line) / painter.cell().height()); };
    std::erase_if(m_lines,
                  [&](const auto& kept) { return kept.first < rowAt(0) || kept.first > rowAt(shown.height()); });
    for (int line = 0; line < shown.height(); ++line) {
        const QRgb* source = pixelsOf(layer, rowAt(line), shown, whole.width());
        const int inStrip = line % stripRows;
        std::copy_n(source, shown.width(), reinterpret_cast<QRgb*>(strip.scanLine(inStrip)));
        if (inStrip == stripRows - 1 || line == shown.height() - 1) {
            painter->drawImage(origin + shown.topLeft() + QPoint(0, line - inStrip), strip,
                               QRect(0, 0, shown.width(), inStrip + 1));
        }
    }
}

} // namespace cellblock
