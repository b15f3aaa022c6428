#include "document/LiveAnalysis.h"
#include "scene/Icons.h"
#include "shell/MainWindow.h"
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

void addStarts(MainWindow& window, QMenu* menu) {
    Actions& actions = window.commands();
    const auto lastPlaytest = [&window] { return &window.document()->annotations().lastPlaytest(); };
    const auto hasLastPlaytest = whileEditing(window, [lastPlaytest] { return lastPlaytest()->has_value(); });
    const auto hasWitness = [&window] { return window.document()->analysis().report().witness.has_value(); };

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
    actions.add(menu,
                {"watch-solution",
                 Text::tr("&Watch Solution"),
                 Text::tr("Play the replay that shows this level winnable"),
                 "watch",
                 {Qt::Key_F8},
                 whileEditing(window, hasWitness)},
                [&window] {
                    window.startPlaytest(window.document()->analysis().report().witness->play,
                                         Playtest::Purpose::Watch);
                });
    actions.add(menu,
                {"run-again",
                 Text::tr("Run the &Last Playtest Again"),
                 Text::tr("Play the same inputs on the level as it is now, and compare the alert curves"),
                 "restart",
                 {Qt::CTRL | Qt::Key_F5},
                 hasLastPlaytest},
                [&window, lastPlaytest] {
                    Playthrough play = (*lastPlaytest())->play;
                    play.start.seed = defaultStart(window.document()->level()).seed;
                    window.startPlaytest(play, Playtest::Purpose::Compare);
                });
    actions.add(menu,
                {"clear-trail",
                 Text::tr("&Forget the Last Playtest"),
                 Text::tr("Take its trail off the canvas"),
                 nullptr,
                 {},
                 hasLastPlaytest},
                [&window] { window.document()->annotations().setLastPlaytest({}); });
}

void addTimeControls(MainWindow& window, QMenu* menu) {
    Actions& actions = window.commands();
    const auto hasTime = [&window] { return window.session() != nullptr; };
    const auto running = [&window] { return window.session() != nullptr && !window.session()->isOver(); };

    QAction* pause = actions.add(
        menu, {"pause", Text::tr("Run or P&ause"), Text::tr("Let time run, or stop it"), "play", {Qt::Key_F6}, running},
        [&window] { window.session()->togglePause(); });
    QObject::connect(&window, &MainWindow::stateChanged, pause, [&window, pause, shown = false]() mutable {
        const bool playing = window.session() != nullptr && window.session()->state() == Session::State::Playing;
        if (std::exchange(shown, playing) != playing) {
            pause->setIcon(icon(playing ? "pause" : "play"));
        }
    });
    actions.add(menu,
                {"step",
                 Text::tr("&Step"),
                 Text::tr("Go on by one tick, a sixtieth of a second"),
                 "step",
                 {Qt::Key_F10, Qt::Key_Period},
                 running},
                [&window] { window.session()->step(); });
    actions.add(menu,
                {"step-back",
                 Text::tr("Step Bac&k"),
                 Text::tr("Go back by one tick"),
                 "step-back",
                 {Qt::Key_F9, Qt::Key_Comma},
                 hasTime},
                [&window] { window.session()->seek(window.session()->simulation().ticks() - 1); });
    actions.add(menu,
                {"to-start",
                 Text::tr("To the Be&ginning"),
                 Text::tr("Go back to the first tick"),
                 "to-start",
                 {Qt::SHIFT | Qt::Key_F9},
                 hasTime},
                [&window] { window.session()->seek(0); });
}

void addPlaytestControls(MainWindow& window, QMenu* menu) {
    Actions& actions = window.commands();
    Playtest& playtest = window.playtest();
    const auto testing = [&playtest] { return playtest.session() != nullptr; };

    actions.add(menu,
                {"take-over",
                 Text::tr("Play from &Here"),
                 Text::tr("Forget what was recorded after this moment, and play on. A game key does the same."),
                 "play-here",
                 {},
                 [&playtest] { return playtest.session() != nullptr && playtest.session()->isReplaying(); }},
                [&playtest] {
                    playtest.session()->takeOver();
                    playtest.session()->play();
                });
    actions.add(menu, {"restart", Text::tr("&Restart"), Text::tr("Play again from the start"), "restart", {}, testing},
                [&playtest] { playtest.session()->restart(); });
    actions.add(
        menu,
        {"save-replay", Text::tr("Sa&ve Replay…"), Text::tr("Keep this playtest as a file"), "replay", {}, testing},
        [&playtest] { playtest.saveReplay(); });
    actions.add(menu,
                {"keep-solution",
                 Text::tr("Keep as Sol&ution"),
                 Text::tr("Store this won playtest in the level, as proof that it can be won"),
                 "winnable",
                 {},
                 [&playtest] { return playtest.canKeepSolution(); }},
                [&playtest] { playtest.keepSolution(); });
    actions.add(
        menu,
        {"stop", Text::tr("&Back to the Editor"), Text::tr("End the playtest"), "stop", {Qt::Key_Escape}, testing},
        [&window] { window.returnToEditor(); });
}

} // namespace

void addPlayMenu(MainWindow& window) {
    QMenu* menu = window.menuBar()->addMenu(Text::tr("&Playtest"));
    addStarts(window, menu);
    menu->addSeparator();
    addTimeControls(window, menu);
    menu->addSeparator();
    addPlaytestControls(window, menu);
}

} // namespace cellblock
