#include "bench/program/Mouse.h"
#include "bench/program/TiledMaps.h"
#include "document/SelectionEdits.h"
#include "driver/Previews.h"
#include "games/Game.h"

namespace cellblock::bench {
namespace {

using test::User;

/// Selects or picks up whatever the tool needs in order to do something at `cell`.
void takeUp(User& user, const QString& key, Cell cell) {
    Document& document = user.document();
    const QSize size = user.level().size();
    document.select({});
    if (key == "paste" || key == "move") {
        document.select(Selection::of(Region(QRect({cell.x, cell.y}, size / 4))));
        user.window.commands()["select-area"]->trigger();
        if (key == "paste") {
            user.window.toolBox().setFloating(selectedPiece(document));
        }
        return;
    }
    if (key == "patrol") {
        document.select(Selection::of(user.level().entities[user.level().entities.size() - 1].id));
    }
    user.window.commands()[qPrintable(key)]->trigger();
}

/// Each tool hovers, is dragged across the middle half of the level, and is undone, with the whole level in view.
void timeTools(const QString& kind, const Level& level) {
    constexpr int steps = 8;
    User user({1920, 1080});
    user.edit(level);
    user.settle();
    Mouse mouse(user);
    const Cell from{level.size().width() / 4 + 1, level.size().height() / 4 + 1};
    const QPointF start = user.canvas().positionOf(from.centre());
    const QPointF stride = (user.canvas().positionOf(3 * from.centre()) - start) / steps;
    for (const QString key : {"brush", "line", "rectangle", "ellipse", "room", "fill", "random", "eraser", "select",
                              "select-area", "move", "wand", "paste", "place", "patrol"}) {
        takeUp(user, key, from);
        finishFrame();
        Samples frames;
        frames.time([&] { mouse.moveTo(start); });
        awaitPreview(user);
        frames.time([&] { mouse.press(); });
        for (int step = 1; step <= steps; ++step) {
            frames.time([&] { mouse.moveTo(start + step * stride); });
        }
        frames.time([&] { mouse.release(); });
        frames.time([&] {
            user.document().history().setIndex(0);
            finishFrame();
        });
        report(kind + key, frames, 16);
    }
    user.settle();
    Samples starts;
    starts.time([&] {
        user.window.startPlaytest();
        finishFrame();
    });
    report(kind + "F5 to first frame", starts, 16);
}

void tools() {
    for (const auto& [side, guards] : {std::pair(64, 12), std::pair(640, 2000)}) {
        if (const std::optional<Level> level = loadTestPrison(side, guards, 501)) {
            timeTools(QString("%1x%1, %2 objects: ").arg(side).arg(level->entities.size()), *level);
        }
    }
    if (const std::optional<TiledMap> map = makeTiledMap(4096)) {
        timeTools("4096x4096: ", map->level);
    }
}

CELLBLOCK_BENCHMARK("tools", tools)

} // namespace
} // namespace cellblock::bench
