#include "scene/PictureFile.h"

#include "games/Game.h"
#include "io/Files.h"
#include "scene/Picture.h"
#include "sim/Replay.h"

#include <QBuffer>
#include <QImageWriter>

namespace cellblock {

Result<> savePng(const QImage& image, const QString& path) {
    // zlib's level 3. Its usual 6 takes up to 60% longer, for a file a fifth smaller.
    constexpr int compressionPercent = 33;
    QBuffer png;
    QImageWriter writer(&png, "PNG");
    writer.setCompression(compressionPercent);
    return writer.write(image) ? writeFile(path, png.data())
                               : failureIn(path, Text::tr("the picture could not be made"));
}

Result<> exportPicture(const Level& level, const QString& path) {
    Atlas atlas;
    const std::unique_ptr<Simulation> start = level.game->start(level, defaultStart(level));
    return savePng(renderPicture(atlas, level, *start, largestPicture, largestCellPixels), path);
}

} // namespace cellblock
