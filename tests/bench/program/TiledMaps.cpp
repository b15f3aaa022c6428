#include "bench/program/TiledMaps.h"

#include "bench/program/Bench.h"
#include "games/Games.h"
#include "io/LevelFile.h"

namespace cellblock::bench {

std::optional<TiledMap> makeTiledMap(int side) {
    constexpr std::u32string_view tileOfGid = U"..#|%h|%h";
    const int made = std::min(side, 1024);
    TiledMap map{std::make_shared<QTemporaryDir>()};
    if (!runSharedTool("make_tmx.py", {map.folder->path(), QString::number(made)})) {
        return std::nullopt;
    }
    map.tmxPath = map.folder->filePath(QString("m%1_csv.tmx").arg(made));
    const QByteArray text = *readFile(map.tmxPath, maxLevelBytes);
    const QByteArrayList rows = text.mid(text.indexOf("csv\">\n") + 6).split('\n');

    map.level = allGames().front()->newLevel({side, side});
    for (int y = 0; y < side; ++y) {
        const char* gids = rows[y % made].constData();
        Tile* tiles = map.level.layers.first().editRow(y).data();
        for (int x = 0; x < side; ++x) {
            tiles[x] = tileOfGid[gids[2 * (x % made)] - '0'];
        }
    }
    for (const Entity& entity : map.level.entities) {
        map.level.layers.first().set(entity.cell, emptyTile);
    }
    map.levelPath = map.folder->filePath("map.cblevel");
    return saveLevel(map.level, map.levelPath) ? std::optional(map) : std::nullopt;
}

} // namespace cellblock::bench
