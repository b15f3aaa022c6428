#include "bench/program/Bench.h"
#include "games/Games.h"
#include "io/LevelFile.h"

#include <QTemporaryDir>

namespace cellblock::bench {
namespace {

/// A prison with entities of every type, and a patrol for those that can have one.
Level crowded(int side, int entities) {
    const Game& game = *findGame(u"prison");
    Level level = game.newLevel({side, side});
    Random random(1);
    const auto anywhere = [&] { return Cell{random.below(side), random.below(side)}; };
    while (level.entities.size() < entities) {
        Entity entity{game.entityTypes[level.entities.size() % game.entityTypes.size()], anywhere()};
        if (entity.type->route() != nullptr) {
            entity.setRoute({{anywhere()}, {anywhere()}, {anywhere()}, {anywhere()}});
        }
        level.entities.add(entity);
    }
    return level;
}

void timeFile(int side, int entities) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("level.cblevel");
    const Level level = crowded(side, entities);
    const QString kind = QString("%1x%1, %2 entities: ").arg(side).arg(entities);
    Samples saves;
    Samples loads;
    QString error;
    for (int run = 0; run < 3; ++run) {
        saves.time([&] { error += saveLevel(level, path).error(); });
        loads.time([&] { error += loadLevel(path).error(); });
    }
    if (!error.isEmpty()) {
        report(kind + "failed", error);
    }
    report(kind + "writing the file and syncing it", saves);
    report(kind + "reading it", loads);
}

void levelFiles() {
    timeFile(64, 100);
    timeFile(640, 10'000);
    timeFile(maxLevelSide, maxEntities);
}

CELLBLOCK_BENCHMARK("files", levelFiles)

} // namespace
} // namespace cellblock::bench
