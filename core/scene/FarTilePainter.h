#pragma once

#include "scene/PixelPainter.h"
#include "scene/TilePictures.h"

#include <unordered_map>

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
        int first = 0; ///< Pixels from the left of the level.
        std::vector<QRgb> pixels;
    };

    void prepare(TilePictures& pictures, double pixelsPerCell);
    const QRgb* pixelsOf(const TileLayer& layer, int y, const QRect& shown, int wholeWidth);

    const TileSet* m_set = nullptr;
    Colours m_colours{};
    double m_pixelsPerCell = 0;

    /// The rows in view. Reading their tiles costs several times as much as copying their pixels.
    std::unordered_map<int, Line> m_lines;
};

} // namespace cellblock
