#pragma once

#include "io/Files.h"
#include "model/Level.h"
#include "model/Pack.h"

/// The `.cbpack` format, which docs/formats.md describes.
namespace cellblock {

constexpr QLatin1String packSuffix("cbpack");

Result<Pack> parsePack(const QByteArray& bytes);
Result<Pack> loadPack(const QString& path);

/// Each fails for a pack that `loadPack` would refuse. Saving is atomic.
Result<QByteArray> serialisePack(const Pack& pack);
Result<> savePack(const Pack& pack, const QString& path);

/// The files of the levels of the pack at `packPath`.
QStringList levelPaths(const Pack& pack, const QString& packPath);

/// The files of a pack's levels, or the path itself if it is not a pack's.
Result<QStringList> levelPathsIn(const QString& path);

/// The campaign that is built into the program for that game.
QString shippedPackPath(const Game& game);

} // namespace cellblock
