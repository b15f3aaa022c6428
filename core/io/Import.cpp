#include "io/Import.h"

#include "games/Games.h"
#include "io/LevelFile.h"
#include "io/PackFile.h"
#include "model/CommonProperties.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>

namespace cellblock {
namespace {

Result<> createLevelFile(const Level& level, const QString& path) {
    const Result<QByteArray> bytes = serialiseLevel(level);
    return bytes ? createFile(path, *bytes) : failureIn(path, bytes.error());
}

/// Empty unless one author made them all.
QString soleAuthor(const std::vector<Level>& levels) {
    const auto authorOf = [](const Level& level) { return level.about.get(common::author); };
    const bool several = std::ranges::adjacent_find(levels, std::not_equal_to(), authorOf) != levels.end();
    return several || levels.empty() ? QString() : authorOf(levels.front());
}

Result<> writeLevelsAndPack(const std::vector<Level>& levels, const QString& title, const QDir& folder,
                            const QString& packPath) {
    Pack made;
    made.about.set(pack::title, title);
    made.about.set(pack::author, soleAuthor(levels));
    const int digits = std::max(2, static_cast<int>(QString::number(levels.size()).size()));
    for (const Level& level : levels) {
        const QString number = QString::number(made.levels.size() + 1).rightJustified(digits, u'0');
        const QString name = toFileName(number + u' ' + level.titleOr({})) + u'.' + levelSuffix;
        if (const Result<> written = createLevelFile(level, folder.filePath(name)); !written) {
            return written.failure();
        }
        made.levels << folder.dirName() + u'/' + name;
    }
    return savePack(made, packPath);
}

} // namespace

std::vector<const Importer*> allImporters() {
    std::vector<const Importer*> importers;
    for (const Game* game : allGames()) {
        for (const Importer& importer : game->importers) {
            importers.push_back(&importer);
        }
    }
    return importers;
}

const Importer* findImporter(QStringView key) {
    const std::vector<const Importer*> importers = allImporters();
    const auto found = std::ranges::find(importers, key.toString(), &Importer::key);
    return found == importers.end() ? nullptr : *found;
}

Result<std::vector<Level>> importLevels(const Importer& importer, const QString& path) {
    Result<std::vector<Level>> levels = parseFile(path, maxImportBytes, importer.read);
    if (levels && levels->empty()) {
        return failureIn(path, Text::tr("there are no levels in this file"));
    }
    return levels;
}

Result<QString> saveAsPack(const std::vector<Level>& levels, const QString& title, const QString& packPath) {
    const QFileInfo packFile(packPath);
    QDir folder(unusedPath(packFile.path(), packFile.completeBaseName()));
    if (!QDir().mkdir(folder.path())) {
        return failureIn(packPath, Text::tr("cannot be written: its folder is missing or read-only"));
    }
    if (const Result<> written = writeLevelsAndPack(levels, title, folder, packPath); !written) {
        folder.removeRecursively();
        return written.failure();
    }
    return folder.path();
}

} // namespace cellblock
