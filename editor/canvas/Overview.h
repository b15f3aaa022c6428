#pragma once

#include "model/Level.h"

#include <QImage>
#include <QTransform>

class QPainter;

namespace cellblock {

/// A small picture of a whole level. In a large level, one cell stands for each block of cells.
class Overview {
public:
    static constexpr int longestSide = 256;

    /// Redraws those cells, or all if the level's game or size is new.
    void update(const Level& level, QRect cells);

    /// The tiles, and a dot for each entity, with a painter whose unit is one cell.
    void paint(QPainter& painter, const Level& level) const;

    /// From cells to pixels, so that `cells` just fits in the middle of `pixels`.
    static QTransform fitting(const Game& game, const QRectF& cells, const QRectF& pixels);

private:
    /// By ASCII symbol; the last is for all others.
    using Colours = std::array<QRgb, 129>;

    void prepare(const Level& level);
    QRgb colourAt(const Level& level, Cell cell) const;

    const Game* m_game = nullptr;
    QSize m_size;
    int m_stride = 1;               ///< Cells a pixel.
    std::vector<Colours> m_colours; ///< For each layer.
    QImage m_image;
};

} // namespace cellblock
