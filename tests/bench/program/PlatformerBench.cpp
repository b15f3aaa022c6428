#include "bench/program/Bench.h"
#include "core/games/platformer/SideScroller.h"
#include "io/LevelFile.h"
#include "support/TestRunner.h"

namespace cellblock::bench {
namespace {

void timeChecks(const QString& what, int count, const std::function<Level(int)>& make) {
    Samples times;
    int won = 0;
    for (int index = 0; index < count; ++index) {
        const Level level = make(index);
        times.time([&] { won += int{checkLevel(level).verdict == Verdict::Winnable}; });
    }
    report(QString("%1, %2 of %3 winnable").arg(what).arg(won).arg(count), times, 100);
}

void platformerGame() {
    if (const Result<Level> level = loadLevel(test::sharedDataPath("levels/long-run.cblevel"))) {
        timeChecks("long-run", 10, [&](int) { return *level; });
    } else {
        report("long-run", "skipped: " + level.error());
    }
    timeChecks("side-scrollers", 100, test::sideScroller);
    timeChecks("with moving platforms", 100, test::sideScrollerWithMovers);

    int marked = 0;
    for (std::uint32_t seed = 0; seed < 20; ++seed) {
        Level level = test::sideScroller(seed);
        level.layers.first().set({0, 1}, platformer::oneWayTile);
        marked += int{!checkLevel(level).marks.empty()};
    }
    report("a ledge out of reach", QString("marked in %1 of 20 side-scrollers").arg(marked));
}

CELLBLOCK_BENCHMARK("platformer", platformerGame)

} // namespace
} // namespace cellblock::bench
