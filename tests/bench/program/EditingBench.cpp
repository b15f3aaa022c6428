#include "bench/program/Bench.h"
#include "bench/program/Mouse.h"
#include "bench/program/TiledMaps.h"
#include "driver/Previews.h"
#include "driver/User.h"
#include "io/LevelFile.h"
#include "io/tiled/Map.h"
#include "shell/files/TiledImportDialog.h"

#include <QDialogButtonBox>
#include <QPushButton>

namespace cellblock::bench {
namespace {

using test::User;

void timeDrag(const User& user, Qt::MouseButton button, int line, Samples& frames) {
    Mouse mouse(user);
    QPointF position(450, 200 + 37 * line);
    mouse.moveTo(position);
    frames.time([&] { mouse.press(button); });
    for (int step = 0; step < 12; ++step) {
        // Always on to another cell, and so to another frame.
        position += QPointF(step % 2 == 0 ? 170 : -160, 5);
        frames.time([&] { mouse.moveTo(position); });
    }
    frames.time([&] { mouse.release(); });
}

void timeAtEachZoom(User& user, const QString& kind) {
    Samples strokes;
    Samples undos;
    Samples pans;
    Samples zooms;
    user.command("brush");
    for (int level = 0; user.canvas().camera().zoom < 128; ++level) {
        user.canvas().setCamera({QRectF(user.level().tiles().rect()).center(), user.canvas().camera().zoom});
        timeDrag(user, Qt::LeftButton, level % 10, strokes);
        undos.time([&] {
            user.document().undo();
            finishFrame();
        });
        timeDrag(user, Qt::MiddleButton, level % 10, pans);
        zooms.time([&] {
            user.canvas().zoomBy(1);
            finishFrame();
        });
    }
    report(kind + "a frame of a brush stroke, at all zooms", strokes, 4);
    report(kind + "undo", undos, 4);
    report(kind + "a frame of a pan", pans, 4);
    report(kind + "a step of zoom", zooms, 4);
}

void timeFill(User& user, const QString& kind) {
    Samples previews;
    Samples waits;
    Samples commits;
    Mouse mouse(user);
    user.canvas().setCamera({{8.5, 8.5}, 4});
    const QPointF floor = user.canvas().positionOf({8.5, 8.5});
    for (int run = 0; run < 5; ++run) {
        user.settle();
        user.window.toolBox().setTool(tools::fill);
        previews.time([&] { mouse.moveTo(floor); });
        waits.time([&] { awaitPreview(user); });
        commits.time([&] {
            mouse.press();
            mouse.release();
        });
        mouse.moveTo({1, 1});
        user.document().undo();
    }
    report(kind + "fill of the whole floor, preview", previews, 16);
    report(kind + "the same, until it is worked out ahead", waits);
    report(kind + "fill of the whole floor, commit", commits, 16);
}

void timeImportDialog(const QString& path, const QString& kind) {
    Result<tiled::Map> map = tiled::loadMap(path);
    std::optional<TiledImportDialog> dialog;
    Samples shown;
    shown.time([&] {
        dialog.emplace(std::move(*map), path, nullptr, nullptr).show();
        finishFrame();
    });
    report(kind + "Tiled import dialog, shown", shown);
    const QPushButton* import = dialog->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok);
    Samples ready;
    ready.time([&] { QVERIFY(QTest::qWaitFor([&] { return import->isEnabled(); })); });
    report(kind + "the same, until its preview", ready);
}

void timeEditing(int side) {
    const std::optional<TiledMap> map = makeTiledMap(side);
    if (!map) {
        return;
    }
    const QString kind = QString("%1x%1: ").arg(side);
    User user({1920, 1080});
    Samples opens;
    opens.time([&] {
        user.window.open({map->levelPath});
        finishFrame();
    });
    report(kind + "open, until painted", opens);
    user.settle();
    Samples saves;
    for (int run = 0; run < 5; ++run) {
        user.document().edit("Dab", [run](Level& level) { level.layers.first().set({8 + run, 8}, U'h'); });
        user.settle();
        saves.time([&] { user.command("save"); });
    }
    user.document().history().setIndex(0);
    user.settle();
    report(kind + "save, with its backup", saves);
    timeAtEachZoom(user, kind);
    timeFill(user, kind);
    if (side == 1024) {
        timeImportDialog(map->tmxPath, kind);
    }
}

void editing() {
    timeEditing(1024);
    timeEditing(4096);
}

CELLBLOCK_BENCHMARK("editing", editing)

} // namespace
} // namespace cellblock::bench
