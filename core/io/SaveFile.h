#pragma once

#include "io/Files.h"
#include "sim/SavedGame.h"

/// The `.cbsave` format, which docs/formats.md describes.
namespace cellblock {

constexpr QLatin1String saveSuffix("cbsave");

Result<SavedGame> parseSavedGame(const QByteArray& bytes);
Result<SavedGame> loadSavedGame(const QString& path);

/// The game must have a player. Fails for one too large for `loadSavedGame`.
Result<QByteArray> serialiseSavedGame(const SavedGame& saved);
Result<> saveGame(const SavedGame& saved, const QString& path);

enum class LevelOnDisk {
    Same,    ///< Also for a generated level, which has no file.
    Changed, ///< It would play differently now.
    Gone     ///< The level or its pack cannot be read, or the pack has become too short.
};

/// Compares the save's copy of the level with the file that it came from.
LevelOnDisk levelOnDisk(const SavedGame& saved);

} // namespace cellblock
