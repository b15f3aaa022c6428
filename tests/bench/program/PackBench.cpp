#include "bench/program/Bench.h"
#include "driver/User.h"
#include "io/Import.h"

namespace cellblock::bench {
namespace {

void largePack() {
    const QString set = "/usr/share/games/lbreakouthd/levels/AllNighter";
    test::User user({1920, 1080});
    const QString path = user.path("set.cbpack");
    bool imported = false;
    Samples importing;
    importing.time([&] {
        const Result<std::vector<Level>> levels = importLevels(*findImporter(u"lbreakout"), set);
        imported = levels && saveAsPack(*levels, "Set", path);
    });
    if (!imported) {
        report("packs", "skipped: lbreakouthd-data is not installed");
        return;
    }
    report("importing 278 levels", importing);

    const auto timeSteps = [](const QString& what, int count, const std::function<void()>& step) {
        Samples steps;
        for (int run = 0; run < count; ++run) {
            steps.time([&] {
                step();
                finishFrame();
            });
            QTest::qWait(20);
        }
        report(what, steps, 16);
    };
    timeSteps("opening that pack and its first level", 1, [&] { user.window.open({path}); });
    timeSteps("opening the next level", 40, [&] { user.window.commands()["pack-next"]->trigger(); });
    timeSteps("moving a level, with the save", 20, [&] { user.window.commands()["pack-later"]->trigger(); });
    timeSteps("opening that pack's menu", 1, [&] { user.window.play(path); });
    test::User::key(Qt::Key_Right);
    timeSteps("a row down in level select", 45, [] { test::User::key(Qt::Key_Down); });
    timeSteps("starting a level from there", 1, [] { test::User::key(Qt::Key_Return); });
}

CELLBLOCK_BENCHMARK("packs", largePack)

} // namespace
} // namespace cellblock::bench
