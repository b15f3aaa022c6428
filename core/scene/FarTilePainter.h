#pragma once

#include "scene/PixelPainter.h"
#include "scene/TilePictures.h"

namespace cellblock {

/// Draws one layer from so far away that each tile is just its average colour.
class FarTilePainter {
public:
    void paint(const PixelPainter& painter, TilePictures& pictures, const TileLayer& layer, QImage::Format format);

private:
    /// The last stands for every tile that is not ASCII.
    using Colours = std::array<QRgb, 129>;

    /// A row of tiles as pixels. Keeping the tiles makes an edit copy them, which is how it is noticed.
    struct Line {
        TileLayer::Row tiles;
        std::vector<QRgb> pixels;
    };

    void prepare(TilePictures& pictures, double pixelsPerCell, int rows);
    void convert(const Tile* tiles, int firstPixel, std::span<QRgb> pixels) const;

    const TileSet* m_set = nullptr;
    Colours m_colours{};
    double m_pixelsPerCell = 0;

    /// Kept only where several cells share a pixel: there, reading the tiles costs far more than the pixels.
    std::vector<Line> m_lines;
};

} // namespace cellblock
