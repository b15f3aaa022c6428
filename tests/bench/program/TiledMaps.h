#pragma once

#include "model/Level.h"

#include <QTemporaryDir>

#include <optional>

namespace cellblock::bench {

/// One of the cluttered maps on which Tiled was timed, as Tiled's file and as a prison with a player and an exit.
struct TiledMap {
    std::shared_ptr<QTemporaryDir> folder;
    QString tmxPath;
    QString levelPath;
    Level level;
};

/// Nothing if the shared script is absent. A side above 1024 repeats that map, which the script would take long over.
std::optional<TiledMap> makeTiledMap(int side);

} // namespace cellblock::bench
