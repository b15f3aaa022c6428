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

void FarTilePainter::prepare(TilePictures& pictures, double pixelsPerCell, int rows) {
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
    m_lines.resize(pixelsPerCell < 1 ? rows : 0);
}

void FarTilePainter::convert(const Tile* tiles, int firstPixel, std::span<QRgb> pixels) const {
    constexpr int fractionBits = 32;
    const auto step = static_cast<std::uint64_t>(std::ldexp(1 / m_pixelsPerCell, fractionBits));
    std::uint64_t x = firstPixel * step;
    for (QRgb& pixel : pixels) {
        pixel = m_colours[std::min<std::size_t>(tiles[x >> fractionBits], m_colours.size() - 1)];
        x += step;
    }
}

void FarTilePainter::paint(const PixelPainter& painter, TilePictures& pictures, const TileLayer& layer,
                           QImage::Format format) {
    prepare(pictures, painter.cell().width(), layer.height());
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
    std::vector<QRgb> converted(shown.width());
    const QRgb* source = nullptr;
    int sourceRow = -1;
    for (int line = 0; line < shown.height(); ++line) {
        const int y = static_cast<int>((shown.top() + line) / painter.cell().height());
        if (std::exchange(sourceRow, y) != y && m_lines.empty()) {
            convert(layer.row(y).data(), shown.left(), converted);
            source = converted.data();
        } else if (!m_lines.empty()) {
            Line& kept = m_lines[y];
            if (!kept.tiles.isSharedWith(layer.sharedRow(y))) {
                kept.tiles = layer.sharedRow(y);
                kept.pixels.resize(whole.width());
                convert(layer.row(y).data(), 0, kept.pixels);
            }
            source = kept.pixels.data() + shown.left();
        }
        const int inStrip = line % stripRows;
        std::copy_n(source, shown.width(), reinterpret_cast<QRgb*>(strip.scanLine(inStrip)));
        if (inStrip == stripRows - 1 || line == shown.height() - 1) {
            painter->drawImage(origin + shown.topLeft() + QPoint(0, line - inStrip), strip,
                               QRect(0, 0, shown.width(), inStrip + 1));
        }
    }
}

} // namespace cellblock
