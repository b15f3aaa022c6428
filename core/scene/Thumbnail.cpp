#include "scene/Thumbnail.h"

#include "games/Game.h"
#include "model/Scenery.h"
#include "scene/Picture.h"
#include "sim/Replay.h"

namespace cellblock {

QImage renderStart(Atlas& atlas, Level level, QSize largest, int largestCell) {
    level.entities.removeIf([](const Entity& entity) { return entity.is(common::signType); });
    StartOptions start = defaultStart(level);
    start.withoutPlayer = !level.game->whyUnplayable(level, start).isEmpty();
    return renderPicture(atlas, level, *level.game->start(level, start), largest, largestCell);
}

QImage thumbnail(Atlas& atlas, const Level& level, QSize size, double pixelRatio) {
    // Cells are whole pixels, so a picture drawn at its final size would fill its place badly.
    constexpr int oversampling = 3;
    constexpr int largestCell = 64;
    const QSize pixels = size * pixelRatio;
    QImage picture = renderStart(atlas, level, pixels * oversampling, largestCell)
                         .scaled(pixels, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    picture.setDevicePixelRatio(pixelRatio);
    return picture;
}

} // namespace cellblock
