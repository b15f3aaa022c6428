#include "scene/Thumbnail.h"

#include "games/Game.h"
#include "scene/Picture.h"
#include "sim/Replay.h"

namespace cellblock {

QImage thumbnail(Atlas& atlas, const Level& level, QSize size, double pixelRatio) {
    // Cells are whole pixels, so a picture drawn at its final size would fill its place badly.
    constexpr int oversampling = 3;
    constexpr int largestCell = 64;
    const QSize pixels = size * pixelRatio;
    StartOptions start = defaultStart(level);
    start.withoutPlayer = !level.game->whyUnplayable(level, start).isEmpty();
    QImage picture = renderPicture(atlas, level, *level.game->start(level, start), pixels * oversampling, largestCell)
                         .scaled(pixels, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    picture.setDevicePixelRatio(pixelRatio);
    return picture;
}

} // namespace cellblock
