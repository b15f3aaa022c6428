#include "analysis/Autoplay.h"
#include "bench/program/Bench.h"
#include "core/games/platformer/SideScroller.h"
#include "games/Games.h"
#include "games/platformer/Parts.h"
#include "io/LevelFile.h"
#include "model/CommonProperties.h"
#include "support/TestRunner.h"

#include <QDir>
#include <QThread>

namespace cellblock::bench {
namespace {

QString nameOf(const Level& level) {
    return level.titleOr(QString("%1 %2x%3").arg(level.game->key).arg(level.size().width()).arg(level.size().height()));
}

void reportOnce(const QString& what, const std::function<QString()>& work) {
    Samples time;
    QString result;
    time.time([&] { result = work(); });
    report(what, QString("%1 ms  %2").arg(time.median(), 0, 'f', 1).arg(result));
}

void timeCheck(const Level& level) {
    reportOnce("check, " + nameOf(level), [&] {
        return QString(checkLevel(level).verdict == Verdict::Winnable ? "winnable" : "not shown winnable");
    });
}

/// With a wall in the way of any cycle through every cell.
Level rockery(int side) {
    Level level = findGame(u"snake")->newLevel({side, side});
    level.about.set(common::title, QString("snake %1x%1 with rocks").arg(side));
    level.layers.first().set({3, 3}, U'#');
    level.layers.first().set({6, 7}, U'#');
    return level;
}

/// Ten screens of ground with a saw going up and down every ten tiles.
Level sawRun() {
    Level level = findGame(u"platformer")->newLevel({480, 16});
    for (int x = 10; x < 470; x += 10) {
        Entity saw{&platformer::sawType, {x, 13}};
        saw.setRoute({Waypoint{{x, 13}}, Waypoint{{x, 6 + x % 7}}});
        level.entities.add(std::move(saw));
    }
    return level;
}

Level wallOfBricks(QSize size) {
    Level level = findGame(u"bricks")->newLevel(size);
    level.layers.first().fill({0, 0, size.width(), size.height() / 2}, U'd');
    return level;
}

Level mazeOf(int side) {
    return findGame(u"maze")->generator->make({side, side}, 1, {});
}

std::vector<Level> shippedLevels(const Game& game) {
    const QDir folder(test::sourcePath(QString("levels/") + game.key));
    std::vector<Level> levels;
    for (const QString& file : folder.entryList({"*.cblevel"})) {
        if (const Result<Level> level = loadLevel(folder.filePath(file))) {
            levels.push_back(*level);
        }
    }
    return levels;
}

void solvers() {
    for (const Game* game : allGames()) {
        Samples times;
        for (const Level& level : shippedLevels(*game)) {
            times.time([&] { checkLevel(level); });
        }
        report(QString("check, shipped %1 levels").arg(game->key), times);
    }
    if (const std::optional<Level> prison = loadTestPrison(640, 1000, 1)) {
        timeCheck(*prison);
    }
    for (const Level& level : {wallOfBricks({45, 56}), mazeOf(311), rockery(96), sawRun()}) {
        timeCheck(level);
    }
}

void heatMaps() {
    for (const auto& [size, guards] : {std::pair(64, 12), std::pair(256, 100), std::pair(640, 1000)}) {
        const std::optional<Level> level = loadTestPrison(size, guards, 1);
        if (!level) {
            return;
        }
        for (const HeatMap& map : level->game->heatMaps) {
            reportOnce(QString("%1, %2").arg(map.key, nameOf(*level)),
                       [&] { return QString(map.draw(*level, {}).empty() ? "nothing to show" : ""); });
        }
    }
}

void autoplays() {
    for (const Level& level : {wallOfBricks({14, 18}), wallOfBricks({45, 56}), mazeOf(31), mazeOf(311), rockery(10),
                               rockery(20), findGame(u"platformer")->newLevel({48, 16}), sawRun()}) {
        reportOnce("4 games, " + nameOf(level), [&] {
            const AutoplayReport played = autoplay(level, {.bot = &level.game->bots.front(), .games = 4});
            return QString("%1 won, %2 ticks each").arg(played.wins()).arg(played.meanTicks(), 0, 'f', 0);
        });
    }
}

/// The first 20 s of a game.
void timeThoughts(const Level& level, const BotKind& kind, Samples& thoughts) {
    const std::unique_ptr<Simulation> game = level.game->start(level, defaultStart(level));
    std::unique_ptr<Bot> bot;
    thoughts.time([&] { bot = kind.make(level, {}); });
    for (GameEvents events; game->ticks() < 20 * ticksPerSecond && game->outcome() == Outcome::Unfinished;) {
        Input input;
        thoughts.time([&] { input = bot->decide(*game); });
        game->step(input, events);
        // A bot on a large level counts on its first ticks to take their real time.
        if (level.size().width() > 500 && game->ticks() < 2 * ticksPerSecond) {
            QThread::msleep(1000 / ticksPerSecond);
        }
    }
}

void timeBots(const QString& what, const std::vector<Level>& levels) {
    for (const BotKind& kind : levels.front().game->bots) {
        Samples thoughts;
        for (const Level& level : levels) {
            timeThoughts(level, kind, thoughts);
        }
        report(QString("a tick of %1, %2").arg(kind.key, what), thoughts, 16);
    }
}

void bots() {
    for (const Game* game : allGames()) {
        timeBots(QString("shipped %1 levels").arg(game->key), shippedLevels(*game));
    }
    for (const Level& level :
         {wallOfBricks({64, 64}), wallOfBricks({1024, 1024}), mazeOf(311), mazeOf(2047), mazeOf(4095), rockery(96),
          rockery(4096), findGame(u"snake")->newLevel({128, 128}), findGame(u"snake")->newLevel({512, 512}), sawRun(),
          findGame(u"platformer")->newLevel({4096, 1024})}) {
        timeBots(nameOf(level), {level});
    }
    timeBots("side-scrollers with moving platforms",
             {test::sideScrollerWithMovers(1), test::sideScrollerWithMovers(2)});

    Level cutOff = sawRun();
    cutOff.layers.first().fill({400, 0, 30, 16}, emptyTile);
    timeBots("where it cannot win", {cutOff});
    Entity saw{&platformer::sawType, {8, cutOff.entities.first(platformer::playerType)->cell.y}};
    saw.setRoute({Waypoint{saw.cell}, Waypoint{{0, saw.cell.y}}});
    cutOff.entities.add(std::move(saw));
    timeBots("nor stand still", {cutOff});
}

CELLBLOCK_BENCHMARK("solvers", solvers)
CELLBLOCK_BENCHMARK("heat-maps", heatMaps)
CELLBLOCK_BENCHMARK("autoplay", autoplays)
CELLBLOCK_BENCHMARK("bots", bots)

} // namespace
} // namespace cellblock::bench
