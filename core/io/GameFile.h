#pragma once

#include "io/Files.h"
#include "model/Pack.h"

#include <QByteArrayList>

#include <optional>

/// What follows the player in an exported game's file. docs/formats.md describes the format.
namespace cellblock {

constexpr qint64 maxGameBytes = 500 * megabyte;
constexpr qint64 maxPlayerBytes = 1000 * megabyte;

/// Its parts have no file names, so none can lead out of the folder into which they are unpacked.
struct ExportedGame {
    Properties about;      ///< `packProperties`, of which the icon's path means nothing here.
    QByteArray icon;       ///< A PNG file.
    QString licences;      ///< Of all that the player holds.
    QByteArrayList levels; ///< Level files, in order.

    friend bool operator==(const ExportedGame&, const ExportedGame&) = default;
};

/// The bytes to append to a player. Fails for a game that `parseGame` would refuse.
Result<QByteArray> serialiseGame(const ExportedGame& game);

/// The game at the end of a file, or none if that is a bare player.
Result<std::optional<ExportedGame>> parseGame(QByteArrayView file);
Result<std::optional<ExportedGame>> loadGame(const QString& path);

/// What the folder of its saves and settings is called. It depends on the title and the author alone.
QString storageName(const ExportedGame& game);

} // namespace cellblock
