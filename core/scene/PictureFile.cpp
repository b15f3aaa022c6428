#include "scene/PictureFile.h"

#include "io/Files.h"
#include "scene/Atlas.h"
#include "scene/Thumbnail.h"

#include <QBuffer>

namespace cellblock {

Result<> savePng(const QImage& image, const QString& path) {
    QBuffer png;
    return image.save(&png, "PNG") ? writeFile(path, png.data())
                                   : failureIn(path, Text::tr("the picture could not be made"));
}

Result<> exportPicture(const Level& level, const QString& path) {
    Atlas atlas;
    return savePng(renderStart(atlas, level, largestPicture, largestCellPixels), path);
}

} // namespace cellblock
