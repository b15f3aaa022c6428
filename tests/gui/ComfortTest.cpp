#include "docks/MinimapPanel.h"
#include "driver/User.h"
#include "games/Games.h"
#include "io/PackFile.h"
#include "shell/start/StartPage.h"
#include "support/TestLevels.h"
#include "support/TestRunner.h"

#include <QAccessible>
#include <QApplication>
#include <QCheckBox>
#include <QDockWidget>
#include <QKeySequenceEdit>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QScrollBar>
#include <QSettings>
#include <QStatusBar>
#include <QTabBar>
#include <QToolButton>
#include <QUndoView>

using namespace cellblock;
using namespace cellblock::test;

namespace {

Level cellar() {
    return makeLevel("prison", {"......", ".#....", "......", "......"},
                     R"([{"type": "player", "x": 2, "y": 1},
                         {"type": "guard", "x": 3, "y": 2, "patrol": [{"x": 3, "y": 2}, {"x": 4, "y": 2}]}])");
}

QString textsOf(const QWidget& dialog) {
    QString texts;
    for (const QLabel* label : dialog.findChildren<QLabel*>()) {
        texts += label->text();
    }
    return texts;
}

void bringForward(const User& user, const char* dock) {
    user.find<QDockWidget>(dock).raise();
    QCoreApplication::processEvents();
}

/// The controls that take the focus and would be silent to a screen reader.
QString namelessIn(const QWidget& window) {
    QStringList nameless;
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        // A tab bar is named by its current tab, and Qt keeps spare ones that have none.
        if (const auto* bar = qobject_cast<QTabBar*>(widget); bar != nullptr && bar->count() == 0) {
            continue;
        }
        const bool isPart = widget->focusProxy() != nullptr;
        if (widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0 && !isPart &&
            QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty()) {
            nameless << QStringLiteral("%1 in %2; ")
                            .arg(widget->metaObject()->className(), widget->parent()->metaObject()->className());
        }
    }
    return nameless.join(QString());
}

} // namespace

class ComfortTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { QSettings().remove("shortcuts"); }

    void aResizeSaysWhatItDropsAndIsOneStep() {
        User user;
        user.edit(cellar());
        QString said;
        QVERIFY(user.withDialogs([&] { user.command("resize"); }, {[&](QWidget& dialog) {
                                     User::type("4");
                                     said = textsOf(dialog);
                                     User::key(Qt::Key_Return);
                                 }}));
        QVERIFY2(said.contains("This drops 1 patrol point."), qPrintable(said));
        QCOMPARE(user.level().size(), QSize(4, 4));
        User::key(QKeySequence::Undo);
        QVERIFY(user.level() == cellar());
    }

    void aShiftWrapsLockedLayersToo() {
        User user;
        user.edit(cellar());
        user.document().setLayerState(0, {.locked = true});
        QVERIFY(user.withDialogs([&] { user.command("shift"); }, {[](QWidget& dialog) {
                                     User::type("5");
                                     User::click(*dialog.findChild<QCheckBox*>(), QPoint(8, 8));
                                     User::clickButton("Shift");
                                 }}));
        QCOMPARE(rowsOf(user.level())[1], "#.....");
        QCOMPARE(user.level().entities[0].cell, (Cell{1, 1}));
    }

    void cropsKeepWhatTheyName() {
        User user;
        user.edit(cellar());
        user.command("crop-to-content");
        QCOMPARE(rowsOf(user.level()), (QStringList{"#...", "...."}));
        user.command("crop-to-content");
        QVERIFY(user.window.statusBar()->currentMessage().contains("nothing to crop"));
        QCOMPARE(user.document().history().count(), 1);
        user.document().select(Selection::of(user.level().entities[0].id));
        QString said;
        QVERIFY(user.withDialogs([&] { user.command("crop-to-selection"); }, {User::pressing("Cancel", &said)}));
        QVERIFY2(said.contains("1 tile and 1 object"), qPrintable(said));
        QCOMPARE(user.level().size(), QSize(4, 2));
        QVERIFY(user.withDialogs([&] { user.command("crop-to-selection"); }, {User::pressing("Crop")}));
        QCOMPARE(user.level().size(), QSize(1, 1));
        QCOMPARE(user.level().entities[0].cell, Cell());
    }

    void theMinimapFollowsEditsAndMovesTheView() {
        User user;
        user.edit(Level::blank(*cellar().game, {600, 300}));
        auto& minimap = user.find<MinimapPanel>();
        const QPoint spot = minimap.mapping().map(QPoint(100, 100));
        const QImage before = minimap.grab().toImage();
        user.document().edit("Paint", [](Level& level) { level.layers[0].fill({50, 50, 100, 100}, U'#'); });
        QVERIFY(minimap.grab().toImage().pixel(spot) != before.pixel(spot));
        user.document().undo();
        QCOMPARE(minimap.grab().toImage(), before);
        bringForward(user, "minimap");
        User::click(minimap, minimap.mapping().map(QPoint(100, 200)));
        QVERIFY((user.canvas().camera().centre - QPointF(100, 200)).manhattanLength() < 8);
    }

    void layersLockAndHistoryGoesBack() {
        User user;
        user.edit(cellar());
        user.command("brush");
        user.click({0, 3});
        bringForward(user, "layers");
        User::click(user.find<QToolButton>("lock-layer-0"));
        user.click({1, 3});
        QCOMPARE(rowsOf(user.level())[3], "#.....");
        User::click(user.find<QToolButton>("hide-layer-0"));
        QVERIFY(user.document().layerState(0).hidden);
        bringForward(user, "history");
        User::clickRow(user.find<QUndoView>(), 0);
        QVERIFY(user.level() == cellar());
    }

    void historyComesForwardAtTheCurrentStep() {
        User user;
        user.edit(makeLevel("prison", {QString(30, u'.')}, "[]"));
        user.command("brush");
        for (int x = 0; x < 30; ++x) {
            user.click({x, 0});
        }
        bringForward(user, "history");
        const auto& history = user.find<QUndoView>();
        QCOMPARE(history.currentIndex().row(), 30);
        QTRY_VERIFY(history.viewport()->rect().contains(history.visualRect(history.currentIndex()).center()));
    }

    void undoNamesItsStepOnlyInTheOpenMenu() {
        User user;
        user.edit(cellar());
        user.command("brush");
        user.click({0, 3});
        const QAction* undo = user.window.commands()["undo"];
        const QList<QMenu*> menus = user.window.findChildren<QMenu*>();
        QMenu* menu = *std::ranges::find_if(menus, [&](const QMenu* each) { return each->actions().contains(undo); });
        menu->popup({});
        QCOMPARE(undo->iconText(), "Undo Brush");
        menu->close();
        QCOMPARE(undo->iconText(), "Undo");
    }

    void escapeSelectsNothingAfterAClickOnAProblem() {
        User user;
        user.edit(cellar());
        user.command("select-all");
        User::clickRow(*user.find<QDockWidget>("problems").findChild<QListWidget*>(), 0);
        QVERIFY(!user.canvas().hasFocus() && !user.document().selection().isEmpty());
        User::key(Qt::Key_Escape);
        QVERIFY(user.canvas().hasFocus() && user.document().selection().isEmpty());
    }

    void searchRunsActionsAndDockToggles() {
        User user;
        user.edit(cellar());
        const QDockWidget& palette = user.find<QDockWidget>("palette");
        for (const char* words : {"content crop", "docks palette"}) {
            QVERIFY(user.withDialogs([] { User::key(Qt::CTRL | Qt::SHIFT | Qt::Key_P); }, {[&](QWidget&) {
                                         User::type(words);
                                         User::key(Qt::Key_Up);
                                         User::key(Qt::Key_Return);
                                     }}));
        }
        QCOMPARE(user.level().size(), QSize(4, 2));
        QVERIFY(palette.isHidden());
    }

    void aShortcutIsTakenKeptAndReset() {
        QString said;
        {
            User user;
            QVERIFY(user.withDialogs([&] { user.command("shortcuts"); }, {[&](QWidget& dialog) {
                                         User::type("crop to content");
                                         User::click(*dialog.findChild<QKeySequenceEdit*>());
                                         User::key(Qt::CTRL | Qt::Key_G);
                                         said = textsOf(dialog);
                                         User::clickButton("Assign");
                                         User::clickButton("Close");
                                     }}));
        }
        QVERIFY2(said.contains("Ctrl+G away from Grid"), qPrintable(said));
        User user;
        user.edit(cellar());
        User::key(Qt::CTRL | Qt::Key_G);
        QCOMPARE(user.level().size(), QSize(4, 2));
        const Actions& actions = user.window.commands();
        QVERIFY(actions["crop-to-content"]->toolTip().contains("Ctrl+G") &&
                !actions["grid"]->toolTip().contains("Ctrl+G"));
        QVERIFY(user.withDialogs([&] { user.command("shortcuts"); }, {[](QWidget&) {
                                     User::clickButton("Reset All");
                                     User::clickButton("Close");
                                 }}));
        QCOMPARE(actions["grid"]->shortcut(), QKeySequence("Ctrl+G"));
        QVERIFY(actions["crop-to-content"]->shortcuts().isEmpty());
    }

    void theFocusGoesThroughTheDocksAndBack() {
        User user;
        user.edit(cellar());
        user.command("crop-to-content");
        QVERIFY(!user.find<QDockWidget>("problems").visibleRegion().isEmpty());
        QVERIFY(!user.find<QDockWidget>("patrol").visibleRegion().isEmpty());
        for (const char* dock : {"layers", "palette", "history", "minimap", "problems", "properties"}) {
            for (int tries = 0; tries < 3 && !user.find<QDockWidget>(dock).isAncestorOf(QApplication::focusWidget());
                 ++tries) {
                User::key(Qt::CTRL | Qt::Key_F6);
            }
            QVERIFY2(user.find<QDockWidget>(dock).isAncestorOf(QApplication::focusWidget()), dock);
            QTRY_VERIFY2(!user.find<QDockWidget>(dock).visibleRegion().isEmpty(), dock);
        }
        for (int tries = 0; tries < 3 && !user.canvas().hasFocus(); ++tries) {
            User::key(Qt::CTRL | Qt::Key_F6);
        }
        QVERIFY(user.canvas().hasFocus());
        QCOMPARE(user.document().history().index(), 1);
    }

    void theStartPageWrapsItsCardsInANarrowWindow() {
        User user;
        const auto topOf = [&](const char* name) { return user.find<QWidget>(name).mapTo(&user.window, QPoint()).y(); };
        QCOMPARE(topOf("play-platformer"), topOf("play-prison"));
        user.window.resize(960, 540);
        QTRY_VERIFY(topOf("play-platformer") > topOf("play-prison"));
        QTRY_COMPARE(user.find<StartPage>().horizontalScrollBar()->maximum(), 0);
    }

    void everyControlHasAName() {
        User user;
        QString nameless = namelessIn(user.window);
        for (const Game* game : allGames()) {
            user.edit(game->newLevel(game->defaultSize));
            nameless += namelessIn(user.window);
        }
        user.edit(cellar());
        user.document().select(Selection::of(user.level().entities[1].id, 1));
        user.settle();
        nameless += namelessIn(user.window);
        user.command("playtest");
        nameless += namelessIn(user.window);
        user.window.play(shippedPackPath(*cellar().game));
        QCoreApplication::processEvents();
        nameless += namelessIn(user.window);
        QVERIFY2(nameless.isEmpty(), qPrintable(nameless));
    }

    void anEmptyLevelHasAHintUntilItIsEditedOrDismissed() {
        User user;
        const Game& game = *cellar().game;
        user.edit(cellar());
        QVERIFY(user.window.findChild<QLabel*>("first-steps") == nullptr);
        user.edit(game.newLevel(game.defaultSize));
        const QLabel& first = user.find<QLabel>("first-steps");
        QVERIFY(first.text().contains(game.pitch.text()));
        user.command("brush");
        user.click({5, 5});
        QVERIFY(first.isHidden());
        user.edit(Level::blank(game, {8, 8}));
        const QLabel& second = user.find<QLabel>("first-steps");
        User::click(user.find<QToolButton>("dismiss-first-steps"));
        QVERIFY(second.isHidden() && !user.document().isModified());
    }
};

CELLBLOCK_TEST(ComfortTest)
#include "ComfortTest.moc"
