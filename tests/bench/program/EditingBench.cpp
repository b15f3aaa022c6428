#include "bench/program/Bench.h"
#include "bench/program/TiledMaps.h"
#include "driver/User.h"
#include "io/LevelFile.h"

#include <QMouseEvent>

namespace cellblock::bench {
namespace {

using test::User;

/// Sends the event straight to the canvas and paints, with none of the waiting that Qt Test adds.
void mouse(const User& user, QEvent::Type type, QPointF position, Qt::MouseButton button, Qt::MouseButtons held) {
    QMouseEvent event(type, position, position, button, held, {});
    QCoreApplication::sendEvent(user.canvas().viewport(), &event);
    finishFrame();
}

void timeDrag(const User& user, Qt::MouseButton button, int line, Samples& frames) {
    const QPointF start(450, 200 + 37 * line);
    frames.time([&] { mouse(user, QEvent::MouseButtonPress, start, button, button); });
    QPointF position = start;
    for (int step = 0; step < 12; ++step) {
        // Always on to another cell, and so to another frame.
        position += QPointF(step % 2 == 0 ? 170 : -160, 5);
        frames.time([&] { mouse(user, QEvent::MouseMove, position, Qt::NoButton, button); });
    }
    frames.time([&] { mouse(user, QEvent::MouseButtonRelease, position, button, {}); });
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

void timeFill(User& user, const QString& kind, std::optional<double> targetMs) {
    Samples previews;
    Samples commits;
    user.canvas().setCamera({{8.5, 8.5}, 4});
    user.command("fill");
    const QPointF floor = user.canvas().positionOf({8.5, 8.5});
    for (int run = 0; run < 5; ++run) {
        mouse(user, QEvent::MouseMove, {1, 1}, Qt::NoButton, {});
        user.settle();
        user.window.toolBox().regions() = {};
        previews.time([&] { mouse(user, QEvent::MouseMove, floor, Qt::NoButton, {}); });
        commits.time([&] {
            mouse(user, QEvent::MouseButtonPress, floor, Qt::LeftButton, Qt::LeftButton);
            mouse(user, QEvent::MouseButtonRelease, floor, Qt::LeftButton, {});
        });
        mouse(user, QEvent::MouseMove, {1, 1}, Qt::NoButton, {});
        user.document().undo();
    }
    report(kind + "fill of the whole floor, preview", previews, targetMs);
    report(kind + "fill of the whole floor, commit", commits, targetMs);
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
    timeFill(user, kind, side == 1024 ? std::optional(16.0) : std::nullopt);
}

void editing() {
    timeEditing(1024);
    timeEditing(4096);
}

CELLBLOCK_BENCHMARK("editing", editing)

} // namespace
} // namespace cellblock::bench
