#include "analysis/Autoplay.h"
#include "bench/program/Bench.h"
#include "games/snake/Parts.h"
#include "games/snake/Snake.h"

#include <ctime>

namespace cellblock::bench {
namespace {

Level openBoard(QSize size) {
    Level level = snake::game().newLevel(size);
    level.rules.set(snake::property::solidTail, true);
    return level;
}

void playGames(std::size_t botIndex, QSize size, int games, const char* target) {
    const BotKind& bot = snake::game().bots.at(botIndex);
    const std::clock_t start = std::clock();
    const AutoplayReport played = autoplay(openBoard(size), {.bot = &bot, .games = games});
    const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / games;
    report(QString::asprintf("%s on %dx%d", bot.key, size.width(), size.height()),
           QString::asprintf("won %d of %d, mean length %.0f, %.0f moves and %.3f s of CPU a game   %s", played.wins(),
                             games, played.meanOf(1), played.meanOf(0), seconds, target));
}

void snakeGame() {
    playGames(0, {30, 30}, 100, "target no loss, 45000 moves, 0.35 s");
    playGames(0, {8, 8}, 1000, "target no loss");
    playGames(0, {10, 7}, 1000, "target no loss");
    playGames(0, {80, 60}, 1, "target no loss");
    playGames(1, {30, 30}, 100, "");
    Samples checks;
    checks.time([] { checkLevel(openBoard({30, 30})); });
    report("checking 30x30", checks);
}

CELLBLOCK_BENCHMARK("snake", snakeGame)

} // namespace
} // namespace cellblock::bench
