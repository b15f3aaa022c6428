#pragma once

#include "model/TileSet.h"
#include "scene/Atlas.h"

#include <deque>

namespace cellblock {

/// The finished picture of each tile of one set at one size, in each of its surroundings, made when first needed.
class TilePictures {
public:
    /// A `grounded` set has its empty tile's art under every other tile.
    TilePictures(Atlas& atlas, const TileSet& set, QSize size, bool grounded);

    const TileSet& set() const { return *m_set; }
    QSize size() const { return m_size; }

    /// Takes the art for any further pictures from there.
    void setAtlas(Atlas& atlas) { m_atlas = &atlas; }

    /// The pictures of the cells of `span`. They stay valid for as long as this object.
    void lookUp(const TileLayer& layer, Span span, std::vector<const QImage*>& pictures);

    /// How the tile looks with no neighbours.
    const QImage& alone(Tile tile);

private:
    /// What decides a picture besides the tile itself.
    struct Look {
        unsigned variant = 0; ///< A frame, or for a Joined tile a bit for each neighbour that it joins.
        bool shadowAbove = false;
        bool shadowLeft = false;
        std::size_t floor = 0; ///< Of m_floors: the one that shows under the tile.
    };

    const QImage& picture(const TileKind* kind, Look look);
    QImage compose(const TileKind* kind, Look look);
    void drawJoined(QPainter& painter, const TileKind& kind, unsigned neighbours);

    Atlas* m_atlas;
    const TileSet* m_set;
    QSize m_size;
    bool m_grounded;
    std::u32string m_floors;
    std::vector<std::uint16_t> m_slots; ///< By kind and look: one more than the index in m_pictures.
    std::deque<QImage> m_pictures;
};

} // namespace cellblock
