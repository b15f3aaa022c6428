#include "bench/program/Bench.h"
#include "core/io/SaveRig.h"
#include "games/Games.h"
#include "games/Recipe.h"
#include "io/Files.h"

#include <malloc.h>

namespace cellblock::bench {
namespace {

constexpr Ticks minute = 60 * ticksPerSecond;

enum class Player { Nobody, Bot, RandomKeys };

double heapMegabytes() {
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / megabyte;
}

/// Plays for an hour, or as long as the game lasts, and then jumps about in it.
void timeHour(const QString& name, Level level, Player player) {
    level.entities.removeIf([](const Entity& entity) { return std::string_view(entity.type->key) == "exit"; });
    const std::unique_ptr<Bot> bot = player == Player::Bot ? level.game->bots.front().make(level, {}) : nullptr;
    test::Masher keys(1);
    Timeline timeline(level, {{.withoutPlayer = player == Player::Nobody}});
    const double before = heapMegabytes();
    QStringList growth;
    for (const Ticks until : {15 * minute, 30 * minute, 60 * minute}) {
        while (timeline.now() < until && timeline.simulation().outcome() == Outcome::Unfinished) {
            timeline.record(bot ? bot->decide(timeline.simulation()) : keys.next());
            timeline.advance();
        }
        growth << QString("%1 MB at %2 min").arg(heapMegabytes() - before, 0, 'f', 1).arg(timeline.now() / minute);
    }
    Random random(1);
    Samples seeks;
    for (int jump = 0; jump < 100; ++jump) {
        seeks.time([&] { timeline.seek(random.below(timeline.length())); });
    }
    report(name + ": memory", growth.join(", "));
    report(name + ": seek", seeks, 16);
}

Level wallOfBricks(QSize size) {
    return test::makeLevel("bricks", QStringList(size.height(), QString(size.width(), u'c')), "[]", R"({"balls": 9})");
}

Level foggyMaze(int side) {
    Level level = Recipe{findGame(u"maze"), {side, side}}.make();
    level.rules = test::busyLevel(*level.game).rules;
    return level;
}

void rewindAnHour() {
    for (const auto& [side, guards] : {std::pair{64, 12}, std::pair{256, 100}}) {
        if (const std::optional<Level> prison = loadTestPrison(side, guards, 501)) {
            timeHour(QString("prison, %1 guards").arg(guards), *prison, Player::Nobody);
        }
    }
    for (const int scale : {1, 10}) {
        const auto named = [](const Level& level) {
            return QString("%1 %2x%3").arg(level.game->key).arg(level.size().width()).arg(level.size().height());
        };
        for (const auto& [level, player] :
             {std::pair{wallOfBricks({40 * scale, 30 * scale}), Player::Bot},
              std::pair{foggyMaze(40 * scale + 1), Player::RandomKeys},
              std::pair{findGame(u"snake")->newLevel({30 * scale, 20 * scale}), Player::Bot},
              std::pair{findGame(u"platformer")->newLevel({100 * scale, 20 * scale}), Player::RandomKeys}}) {
            timeHour(named(level), level, player);
        }
    }
}

CELLBLOCK_BENCHMARK("rewind", rewindAnHour)

} // namespace
} // namespace cellblock::bench
