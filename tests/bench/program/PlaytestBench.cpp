#include "bench/program/Bench.h"
#include "driver/User.h"
#include "games/Game.h"
#include "play/PlayView.h"

namespace cellblock::bench {
namespace {

Samples timeFrames(test::User& user) {
    constexpr std::chrono::microseconds frame(16'667);
    Samples frames;
    for (int tick = 0; tick < 600; ++tick) {
        if (user.session().isOver()) {
            user.session().restart();
            finishFrame();
        }
        Session& session = user.session();
        frames.time([&] {
            session.elapse(frame);
            finishFrame();
        });
    }
    return frames;
}

void timePlaytest(int size, int guards, double frameTargetMs) {
    const std::optional<Level> level = loadTestPrison(size, guards, 501);
    if (!level) {
        return;
    }
    const QString kind = QString("%1x%1, %2 guards: ").arg(size).arg(guards);
    test::User user({1920, 1080});
    for (int overlay = 0; overlay < std::ssize(level->game->overlays); ++overlay) {
        user.window.overlays().set(*level->game, overlay, true);
    }
    user.edit(*level);
    // A person takes at least this long to reach for F5.
    QTest::qWait(500);

    Samples starts;
    for (int run = 0; run < 20; ++run) {
        starts.time([&] {
            user.window.commands()["playtest"]->trigger();
            finishFrame();
        });
        if (run == 0) {
            report(kind + "the first F5, to its first frame", starts, 16);
        }
        user.window.returnToEditor();
        user.settle();
    }
    report(kind + "F5 to first frame", starts, 16);

    // Among the guards, in the middle of the level.
    user.window.startPlaytest(Cell{size / 24 * 12 + 1, size / 24 * 12 + 1});
    finishFrame();
    report(kind + "frame with all overlays", timeFrames(user), frameTargetMs);
    user.session().setRefreshRate(144);
    report(kind + "the same, with a tick and a forecast of the next", timeFrames(user), frameTargetMs);
    user.session().setRefreshRate(ticksPerSecond);
    user.find<PlayView>().zoomBy(0);
    finishFrame();
    report(kind + "the same, whole level in view", timeFrames(user), frameTargetMs);
}

void playtest() {
    timePlaytest(64, 12, 4);
    timePlaytest(256, 100, 8);
}

CELLBLOCK_BENCHMARK("playtest", playtest)

} // namespace
} // namespace cellblock::bench
