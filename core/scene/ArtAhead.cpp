#include "scene/ArtAhead.h"

#include "games/Game.h"
#include "scene/SpritePainter.h"

namespace cellblock {
namespace {

void composeTiles(Atlas& atlas, const Game& game, const QList<TileLayer>& layers, const ArtAhead::Sight& sight,
                  std::list<TilePictures>& composed) {
    std::vector<const QImage*> row;
    for (int index = 0; index < layers.size(); ++index) {
        TilePictures& pictures = composed.emplace_back(atlas, game.layers[index], sight.cell, index == 0);
        const QRect cells = sight.cells & layers[index].rect();
        for (int y = cells.top(); y <= cells.bottom(); ++y) {
            pictures.lookUp(layers[index], {y, cells.left(), cells.right()}, row);
        }
    }
}

} // namespace

ArtAhead::ArtAhead(Atlas& atlas, TilePainter& tiles)
    : m_atlas(atlas),
      m_tiles(tiles),
      m_job(LatestJob<Prepared>::Overtaken::Deliver, std::bind_front(&ArtAhead::adopt, this),
            LatestJob<Prepared>::Urgency::Urgent) {}

void ArtAhead::prepare(const Game& game, const Frame& frame, const std::vector<Sight>& sights, double pixelRatio) {
    m_job.request([&game, layers = frame.layers, sprites = frame.sprites, sights, pixelRatio,
                   colourBlind = m_atlas.isColourBlind()](const std::stop_token& stop) {
        Atlas atlas;
        atlas.setColourBlind(colourBlind);
        Prepared prepared{colourBlind};
        for (const Sight& sight : sights) {
            if (stop.stop_requested()) {
                break;
            }
            composeTiles(atlas, game, layers, sight, prepared.tiles);
            for (const Sprite& sprite : sprites) {
                if (!sprite.art.isEmpty()) {
                    atlas.image(sprite.art, spritePixels(sprite, sight.cell, pixelRatio));
                }
            }
        }
        prepared.sheets = atlas.sheets();
        return prepared;
    });
}

void ArtAhead::adopt(Prepared prepared) {
    if (prepared.colourBlind == m_atlas.isColourBlind()) {
        m_atlas.add(prepared.sheets);
        m_tiles.adopt(std::move(prepared.tiles));
    }
}

} // namespace cellblock
