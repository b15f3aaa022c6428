#include "shell/MainWindow.h"
#include "shell/Playtest.h"
#include "shell/menus/Menus.h"

#include <QMenuBar>

namespace cellblock {
namespace {

void playFromCursor(MainWindow& window) {
    const Canvas& canvas = *window.canvas();
    // From a menu or a button, the pointer has left the canvas: the middle of the view stands in for it.
    window.startPlaytest(canvas.hoveredCell().value_or(canvas.cellAt(canvas.viewport()->rect().center())));
}

void toggleBot(MainWindow& window) {
    if (window.mode() == Mode::Edit) {
        window.startPlaytest();
    }
    if (window.mode() == Mode::Playtest) {
        window.playtest().letBotPlay(!window.playtest().hasBot());
    }
}

} // namespace

void addPlayMenu(MainWindow& window) {
    QMenu* menu = window.menuBar()->addMenu(Text::tr("&Playtest"));
    Actions& actions = window.commands();
    const auto session = [&window] { return window.playtest().session(); };
    const auto testing = [session] { return session() != nullptr; };
    const auto running = [session] { return session() != nullptr && !session()->isOver(); };

    actions.add(menu,
                {"playtest",
                 Text::tr("&Play"),
                 Text::tr("Play the level as it is now, saved or not"),
                 "play",
                 {Qt::Key_F5},
                 [&window] { return window.document() != nullptr; }},
                [&window] { window.startPlaytest(); });
    actions.add(menu,
                {"playtest-here",
                 Text::tr("Play from the &Cursor"),
                 Text::tr("Start at the cell under the pointer, or else in the middle of the view"),
                 "play-here",
                 {Qt::SHIFT | Qt::Key_F5},
                 whileEditing(window)},
                [&window] { playFromCursor(window); });

    actions.add(
        menu,
        {.id = "bot",
         .text = Text::tr("B&ot"),
         .tip = Text::tr("Watch the bot play, or take over from it"),
         .icon = "bot",
         .keys = {Qt::Key_F7},
         .checkedWhen = [&window] { return window.playtest().hasBot(); },
         .offeredWhen =
             [&window] { return window.document() != nullptr && !window.document()->level().game->bots.empty(); }},
        [&window] { toggleBot(window); });

    menu->addSeparator();
    actions.add(menu,
                {"pause",
                 Text::tr("P&ause"),
                 Text::tr("Stop time, or let it run again"),
                 "pause",
                 {Qt::Key_F6},
                 running,
                 [session] { return session() != nullptr && session()->state() == Session::State::Paused; }},
                [session] { session()->togglePause(); });
    actions.add(menu,
                {"step",
                 Text::tr("&Step"),
                 Text::tr("Play one tick, a sixtieth of a second"),
                 "step",
                 {Qt::Key_F10, Qt::Key_Period},
                 running},
                [session] { session()->step(); });
    actions.add(menu, {"restart", Text::tr("&Restart"), Text::tr("Play again from the start"), "restart", {}, testing},
                [session] { session()->restart(); });
    actions.add(
        menu,
        {"save-replay", Text::tr("Sa&ve Replay…"), Text::tr("Keep this playtest as a file"), "replay", {}, testing},
        [&window] { window.playtest().saveReplay(); });
    actions.add(
        menu,
        {"stop", Text::tr("&Back to the Editor"), Text::tr("End the playtest"), "stop", {Qt::Key_Escape}, testing},
        [&window] { window.returnToEditor(); });
}

} // namespace cellblock
