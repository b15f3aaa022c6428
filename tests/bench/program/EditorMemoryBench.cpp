#include "bench/program/Mouse.h"
#include "bench/program/ProcessUse.h"
#include "bench/program/TiledMaps.h"

namespace cellblock::bench {
namespace {

/// Reports the memory in use after each quarter of the work.
void watchMemory(const QString& what, int rounds, const std::function<void(int)>& round) {
    QStringList figures;
    for (int done = 0; done < rounds;) {
        round(done);
        if (++done % (rounds / 4) == 0) {
            figures << QString::number(qRound(residentMiB(QCoreApplication::applicationPid())));
        }
    }
    report(what, figures.join(", ") + " MiB after each quarter");
}

/// A stroke every three seconds for an hour, through every zoom, with a playtest of a minute every five.
void editAndPlaytest(const Level& level) {
    test::User user;
    user.edit(level);
    user.settle();
    user.command("brush");
    Mouse mouse(user);
    watchMemory("an hour of strokes, zooms and playtests", 1200, [&](int round) {
        user.window.toolBox().chooseTile(0, round / 100 % 2 == 0 ? U'#' : emptyTile);
        user.canvas().setCamera({{32.5, 32.5}, 8.0 + round % 150});
        mouse.moveTo(QPointF(200 + round % 100 * 4, 200));
        mouse.press();
        mouse.moveTo(QPointF(200 + round % 100 * 4, 400));
        mouse.release();
        QCoreApplication::processEvents();
        if (round % 100 == 0) {
            user.window.startPlaytest();
            for (int tick = 0; tick < 60 * ticksPerSecond && !user.session().isOver(); ++tick) {
                user.session().step();
            }
            user.window.returnToEditor();
        }
    });
}

void repaintEverything(const Level& level) {
    Document document(level);
    watchMemory("400 edits of every cell of 1024x1024", 400, [&](int round) {
        document.edit("Fill", [round](Level& edited) {
            edited.layers.first().fill(edited.tiles().rect(), round % 2 == 0 ? U'#' : emptyTile);
        });
        QCoreApplication::processEvents();
    });
}

void editorMemory() {
    if (const std::optional<Level> level = loadTestPrison(64, 12, 501)) {
        editAndPlaytest(*level);
    }
    if (const std::optional<TiledMap> map = makeTiledMap(1024)) {
        repaintEverything(map->level);
    }
}

CELLBLOCK_BENCHMARK("editor-memory", editorMemory)

} // namespace
} // namespace cellblock::bench
