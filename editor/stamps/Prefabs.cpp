#include "stamps/Prefabs.h"

#include "games/Game.h"
#include "io/PieceFile.h"
#include "io/ShippedText.h"
#include "model/CommonProperties.h"

#include <QDir>
#include <QStandardPaths>

namespace cellblock {
namespace {

Result<> write(Piece piece, const QString& name, const QString& path) {
    piece.level.about.set(common::title, name);
    const Result<QByteArray> bytes = serialisePiece(piece);
    return bytes ? writeFile(path, *bytes) : bytes.failure();
}

Result<Piece> read(const QString& path, const Game& game) {
    Result<Piece> piece = parseFile(path, maxLevelBytes, parsePiece);
    if (piece && piece->level.game != &game) {
        return failureIn(path, Text::tr("this is a prefab of %1").arg(piece->level.game->name.text()));
    }
    if (piece) {
        translateIfShipped(piece->level, path);
    }
    return piece;
}

} // namespace

QString Prefab::name() const {
    const QString file = QFileInfo(path).completeBaseName();
    return piece ? piece->level.titleOr(file) : file;
}

QString prefabFolder(const Game& game) {
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + QStringLiteral("/prefabs/") +
           QLatin1String(game.key);
}

std::vector<Prefab> loadPrefabs(const Game& game) {
    std::vector<Prefab> prefabs;
    for (const QString& folder :
         {QStringLiteral(":/levels/%1/prefabs").arg(QLatin1String(game.key)), prefabFolder(game)}) {
        for (const QFileInfo& file :
             QDir(folder).entryInfoList({QStringLiteral("*.") + levelSuffix}, QDir::Files, QDir::Name)) {
            prefabs.push_back({file.filePath(), read(file.filePath(), game)});
        }
    }
    return prefabs;
}

Result<QString> addPrefab(const Piece& piece, const QString& name) {
    const QDir folder(prefabFolder(*piece.level.game));
    // If the folder cannot be made, the write says so.
    folder.mkpath(QStringLiteral("."));
    QString path;
    for (int number = 1; path.isEmpty() || QFileInfo::exists(path); ++number) {
        path = folder.filePath(QStringLiteral("%1-%2.%3").arg(toFileName(name), QString::number(number), levelSuffix));
    }
    if (const Result<> written = write(piece, name, path); !written) {
        return written.failure();
    }
    return path;
}

Result<> renamePrefab(const Prefab& prefab, const QString& name) {
    return prefab.piece ? write(*prefab.piece, name, prefab.path) : prefab.piece.failure();
}

Result<> deletePrefab(const Prefab& prefab) {
    if (QFile file(prefab.path); !file.remove()) {
        return failureIn(prefab.path, Text::tr("cannot be deleted: %1").arg(file.errorString()));
    }
    return {};
}

} // namespace cellblock
