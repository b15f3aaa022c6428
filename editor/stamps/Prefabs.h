#pragma once

#include "base/Result.h"
#include "model/Piece.h"

namespace cellblock {

/// A stamp that is kept under a name, which is its level's title.
struct Prefab {
    QString path;
    Result<Piece> piece; ///< Or why the file is of no use.

    QString name() const;
    bool isBuiltIn() const { return path.startsWith(u':'); }
};

/// Where the user's own prefabs of that game are kept.
QString prefabFolder(const Game& game);

/// Those built in, then the user's.
std::vector<Prefab> loadPrefabs(const Game& game);

/// Never replaces another prefab. Returns the new file's path.
Result<QString> addPrefab(const Piece& piece, const QString& name);
Result<> renamePrefab(const Prefab& prefab, const QString& name);
Result<> deletePrefab(const Prefab& prefab);

} // namespace cellblock
