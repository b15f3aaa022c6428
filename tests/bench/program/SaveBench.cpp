#include "bench/program/Bench.h"
#include "games/Games.h"
#include "io/LevelFile.h"
#include "io/PackFile.h"
#include "io/SaveFile.h"
#include "support/TestRunner.h"

#include <QTemporaryDir>

namespace cellblock::bench {
namespace {

/// After a minute of the bot's play, or as much of it as the game lasts. Without a bot, the player stands still.
Timeline played(const Level& level) {
    Timeline timeline(level, {defaultStart(level)});
    const std::unique_ptr<Bot> bot = level.game->bots.empty() ? nullptr : level.game->bots.front().make(level, {});
    while (timeline.now() < 60 * ticksPerSecond && timeline.simulation().outcome() == Outcome::Unfinished) {
        timeline.record(bot ? bot->decide(timeline.simulation()) : Input());
        timeline.advance();
    }
    return timeline;
}

void savedGames() {
    const QTemporaryDir folder;
    const QString path = folder.filePath(QStringLiteral("quick.cbsave"));
    Samples snapshots;
    Samples saves;
    Samples loads;
    for (const Game* game : allGames()) {
        const Result<QStringList> levels =
            levelPathsIn(test::sourcePath(QStringLiteral("levels/%1/campaign.cbpack").arg(QLatin1String(game->key))));
        for (const QString& level : *levels) {
            const Timeline timeline = played(*loadLevel(level));
            QString error;
            snapshots.time([&] { error += serialiseSavedGame(SavedGame::of(timeline)).error(); });
            saves.time([&] { error += saveGame(SavedGame::of(timeline), path).error(); });
            loads.time([&] { error += loadSavedGame(path).error(); });
            if (!error.isEmpty()) {
                report(level, error);
            }
        }
    }
    report("making a save of each shipped level", snapshots);
    report("the same, written and synced to disk", saves, 16);
    report("loading each shipped level", loads);
}

CELLBLOCK_BENCHMARK("saves", savedGames)

} // namespace
} // namespace cellblock::bench
