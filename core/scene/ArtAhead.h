#pragma once

#include "analysis/LatestJob.h"
#include "scene/TilePainter.h"
#include "sim/Frame.h"

namespace cellblock {

/// Rasterises, off the GUI thread, the art that a view will need if it zooms. Close up, one sheet takes milliseconds.
class ArtAhead {
public:
    /// What a view would show.
    struct Sight {
        QSize cell; ///< In device pixels, and large enough to be drawn from art.
        QRect cells;
    };

    /// The art goes to these two. `tiles` must draw from `atlas`.
    ArtAhead(Atlas& atlas, TilePainter& tiles);

    /// For the tiles and sprites of `frame`.
    void prepare(const Game& game, const Frame& frame, const std::vector<Sight>& sights, double pixelRatio);

private:
    struct Prepared {
        bool colourBlind = false;
        Atlas::Sheets sheets;
        std::list<TilePictures> tiles;
    };

    void adopt(Prepared prepared);

    Atlas& m_atlas;
    TilePainter& m_tiles;
    LatestJob<Prepared> m_job;
};

} // namespace cellblock
