#include "docks/inspector/LivePlotPanel.h"
#include "driver/User.h"
#include "games/Games.h"
#include "io/PackFile.h"
#include "play/Hud.h"
#include "shell/dialogs/GeneratorDialog.h"
#include "support/TestLevels.h"
#include "support/TestRunner.h"

#include <qcustomplot.h>

using namespace cellblock;
using namespace cellblock::test;

namespace {

void setWidthAndAccept(QWidget& dialog) {
    const auto* preview = dialog.findChild<QLabel*>("preview");
    QTRY_VERIFY(!preview->pixmap().isNull());
    const QImage before = preview->pixmap().toImage();
    dialog.findChild<QDoubleSpinBox*>("width")->setValue(15);
    QTRY_VERIFY(preview->pixmap().toImage() != before);
    QTRY_COMPARE_WITH_TIMEOUT(dialog.findChildren<QCustomPlot*>().size(), 3, 60'000);
    User::click(*dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok));
}

} // namespace

class GeneratorAndBotsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void generatingIsOneUndoStep() {
        User user;
        const Level blank = findGame(u"maze")->newLevel({21, 11});
        user.edit(blank);
        QVERIFY(user.withDialogs([&] { user.command("generate"); }, {setWidthAndAccept}));
        QCOMPARE(user.level().size(), QSize(15, 11));
        QCOMPARE(user.document().history().count(), 1);
        user.command("undo");
        QVERIFY(user.level() == blank);
    }

    void endlessPlayMakesANewMazeOnAKeyAndWalksToTheExit() {
        User user;
        QVERIFY(
            user.withDialogs([&] { User::click(user.find<QAbstractButton>("endless-maze")); }, {setWidthAndAccept}));
        const Level first = user.session().level();
        User::key(Qt::Key_N);
        QVERIFY(user.session().level() != first);
        QCOMPARE(user.session().level().size().width(), 15);
        User::key(Qt::Key_B);
        user.session().elapse(std::chrono::minutes(5));
        QCOMPARE(user.session().state(), Session::State::Won);
    }

    void theModeIsChosenInAMenuAndSwitchedInMidGame() {
        User user;
        const Game& snake = *findGame(u"snake");
        user.window.play(levelPathsIn(shippedPackPath(snake))->first());
        User::clickButton("Bot: " + snake.bots[0].label.text());
        QVERIFY(user.find<Hud>().readings().contains("Bot: " + snake.bots[0].label.text()));
        User::key(Qt::Key_B);
        QVERIFY(user.find<Hud>().readings().contains("Bot: " + snake.bots[1].label.text()));
        User::key(Qt::Key_B);
        QVERIFY(user.find<Hud>().readings().contains("You play"));
        User::key(Qt::Key_Space);
        QCOMPARE(user.session().state(), Session::State::Paused);
    }

    void theDockNamesTheBotThatTheKeyChose() {
        User user;
        const Game& snake = *findGame(u"snake");
        user.edit(snake.newLevel({12, 12}));
        User::key(Qt::Key_F5);
        for (const BotKind& bot : snake.bots) {
            User::key(Qt::Key_B);
            QVERIFY(user.find<Hud>().readings().contains("Bot: " + bot.label.text()));
            QCOMPARE(user.find<QComboBox>("bot").currentText(), bot.label.text());
        }
    }

    void twoTurnsWithinOneTickReachTheGameInOrder() {
        User user;
        user.edit(findGame(u"snake")->newLevel({12, 12}));
        User::key(Qt::Key_F5);
        User::key(Qt::Key_P);
        const Ticks start = user.session().simulation().ticks();
        User::keyDown(Qt::Key_Up);
        User::keyDown(Qt::Key_Left);
        user.session().step();
        user.session().step();
        const InputLog& inputs = user.session().playthrough().inputs;
        QCOMPARE(inputs.at(start), Input().press(Button::Up));
        QCOMPARE(inputs.at(start + 1), Input().press(Button::Up).press(Button::Left));
    }

    void theLivePlotHasAPointForEachApple() {
        User user;
        user.edit(makeLevel("snake", QStringList(4, "...."), R"([{"type": "player", "x": 0, "y": 0}])"));
        User::key(Qt::Key_F7);
        user.session().elapse(std::chrono::minutes(1));
        QCOMPARE(user.session().state(), Session::State::Won);
        const QCPGraph& graph = *user.find<LivePlotPanel>().findChild<QCustomPlot*>()->graph();
        QCOMPARE(graph.dataCount(), 15);
        user.session().restart();
        QCOMPARE(graph.dataCount(), 0);
    }
};

CELLBLOCK_TEST(GeneratorAndBotsTest)
#include "GeneratorAndBotsTest.moc"
