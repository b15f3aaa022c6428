#include "scene/PictureFile.h"

#include "games/Game.h"
#include "io/Files.h"
#include "scene/Picture.h"
#include "sim/Replay.h"

#include <QBuffer>

namespace cellblock {

Result<> savePng(const QImage& image, const QString& path) {
    QBuffer png;
    return image.save(&png, "PNG") ? writeFile(path, png.data())
                                   : failureIn(path, Text::tr("the picture could not be made"));
}

Result<> exportPicture(const Level& level, const QString& path) {
    Atlas atlas;
    const std::unique_ptr<Simulation> start = level.game->start(level, defaultStart(level));
    return savePng(renderPicture(atlas, level, *start, largestPicture, largestCellPixels), path);
}

} // namespace cellblock
