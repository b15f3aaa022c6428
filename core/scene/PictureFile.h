#pragma once

#include "base/Result.h"
#include "model/Level.h"

#include <QImage>

namespace cellblock {

constexpr QLatin1String pictureSuffix("png");

/// The most that a picture in a file measures.
constexpr QSize largestPicture(4096, 4096);
constexpr int largestCellPixels = 48;

Result<> savePng(const QImage& image, const QString& path);

/// The whole level as it starts.
Result<> exportPicture(const Level& level, const QString& path);

} // namespace cellblock
