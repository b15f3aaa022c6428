#pragma once

#include "games/Game.h"
#include "io/Files.h"

/// Brings in other programs' files, through the importers that the games describe.
namespace cellblock {

constexpr qint64 maxImportBytes = 128 * megabyte;

std::vector<const Importer*> allImporters();

/// Null when no game has an importer with that key.
const Importer* findImporter(QStringView key);

/// At least one level, or a failure that names the file.
Result<std::vector<Level>> importLevels(const Importer& importer, const QString& path);

/// Writes the levels into a new folder beside `packPath`, then the pack, and returns the folder. A failure leaves
/// nothing behind.
Result<QString> saveAsPack(const std::vector<Level>& levels, const QString& title, const QString& packPath);

} // namespace cellblock
