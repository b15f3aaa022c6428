#pragma once

#include "scene/FarTilePainter.h"

#include <list>

namespace cellblock {

struct Game;

/// Draws the exposed part of a level's layers, at a cost that depends on the pixels and not on the level's size.
class TilePainter {
public:
    /// From this many device pixels a cell, tiles are drawn from their art, and a cell must be a whole number of
    /// pixels. Below it each tile is its average colour.
    static constexpr int leastPixelsForArt = 6;

    explicit TilePainter(Atlas& atlas) : m_atlas(&atlas) {}

    /// Whether the layer covers all that is behind it.
    static bool isOpaque(const Game& game, int layer);

    /// A layer that is empty (has no size) is skipped.
    void paint(const PixelPainter& painter, const Game& game, const QList<TileLayer>& layers);

    /// Whether it keeps pictures for cells of that size.
    bool hasPictures(QSize cell) const;

    /// Takes pictures that were made ahead with another atlas.
    void adopt(std::list<TilePictures> made);

private:
    std::list<TilePictures>::iterator find(const TileSet& set, QSize size);
    void forgetOldest();
    TilePictures& pictures(const Game& game, int layer, QSize size);
    static void paintArt(const PixelPainter& painter, TilePictures& pictures, const TileLayer& layer, QRect cells,
                         bool opaque);

    Atlas* m_atlas;
    std::vector<FarTilePainter> m_far; ///< One for each layer.
    std::list<TilePictures> m_recent;  ///< The last used comes first.
};

} // namespace cellblock
