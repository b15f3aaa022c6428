#pragma once

#include "io/Files.h"
#include "model/Level.h"

/// The `.cblevel` format, which docs/formats.md describes.
namespace cellblock {

constexpr int levelFormat = 1;
constexpr qint64 maxLevelBytes = 40 * megabyte;
constexpr QLatin1String levelSuffix("cblevel");

Result<Level> parseLevel(const QByteArray& bytes);
Result<Level> loadLevel(const QString& path);

/// Fails for a level that `parseLevel` would refuse.
Result<QByteArray> serialiseLevel(const Level& level);
Result<> saveLevel(const Level& level, const QString& path);

} // namespace cellblock
