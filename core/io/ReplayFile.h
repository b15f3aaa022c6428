#pragma once

#include "io/Files.h"
#include "sim/Replay.h"

/// The `.cbreplay` format, which docs/formats.md describes.
namespace cellblock {

constexpr QLatin1String replaySuffix("cbreplay");

Result<Replay> parseReplay(const QByteArray& bytes);
Result<Replay> loadReplay(const QString& path);

QByteArray serialiseReplay(const Replay& replay);
Result<> saveReplay(const Replay& replay, const QString& path);

} // namespace cellblock
