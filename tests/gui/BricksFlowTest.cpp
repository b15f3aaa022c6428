#include "docks/bots/AutoplayPlots.h"
#include "document/LiveAnalysis.h"
#include "driver/User.h"
#include "games/Games.h"
#include "io/PackFile.h"
#include "play/PlayScreen.h"
#include "play/PlayView.h"
#include "support/TestLevels.h"
#include "support/TestRunner.h"

#include <QCheckBox>
#include <QLabel>
#include <qcustomplot.h>

using namespace cellblock;
using namespace cellblock::test;

namespace {

Level smallWall() {
    return makeLevel("bricks", {"..........", "..dddddd..", ".........."});
}

} // namespace

class BricksFlowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void paintsBothLayersInTheMirror() {
        User user;
        user.edit(makeLevel("bricks", QStringList(4, ".......")));
        User::key(Qt::Key_H);
        user.window.toolBox().chooseTile(0, U'c');
        user.drag({0, 0}, {1, 0});
        User::key(Qt::Key_V);
        user.window.toolBox().chooseTile(1, U'+');
        user.click({1, 0});
        QCOMPARE(rowsOf(user.level()), QStringList({"cc...cc", ".......", ".......", "......."}));
        QCOMPARE(rowsOf(user.level(), 1), QStringList({".+...+.", ".......", ".......", ".+...+."}));
        user.settle();
        QVERIFY2(user.find<QLabel>("tally").text().contains(QRegularExpression(R"(\b4\b.*\b120\b)")),
                 qPrintable(user.find<QLabel>("tally").text()));

        User::key(Qt::Key_E);
        user.click({5, 3});
        QCOMPARE(rowsOf(user.level()).first(), "c.....c");
        QCOMPARE(rowsOf(user.level(), 1), QStringList(4, "......."));
    }

    void mirrorsInEveryGame() {
        for (const Game* game : allGames()) {
            User user;
            user.edit(Level::blank(*game, {6, 6}));
            user.command("mirror-h");
            user.command("mirror-v");
            user.click({1, 0});
            QCOMPARE(user.level().tiles().at({4, 5}), user.window.toolBox().pen().tile);
            QCOMPARE(user.document().history().count(), 1);
        }
    }

    void theMouseSteersAndAClickServes() {
        User user;
        user.edit(smallWall());
        User::key(Qt::Key_F5);
        User::key(Qt::Key_P);
        auto& view = user.find<PlayView>();
        User::click(*view.viewport(), view.positionOf({2, 2}).toPoint());
        User::key(Qt::Key_F10);
        const InputLog& inputs = user.session().playthrough().inputs;
        const Input last = inputs.at(inputs.length() - 1);
        QVERIFY(last.has(Button::Action));
        QCOMPARE_LE(std::abs(last.pointer->x() - 2 * Input::pointerStepsPerCell), 3);
    }

    void theBotCanBeWatchedWinning() {
        User user;
        user.edit(smallWall());
        User::key(Qt::Key_F7);
        user.session().elapse(std::chrono::seconds(2));
        const QImage before = user.find<PlayView>().grab().toImage();
        user.window.overlays().set(*user.level().game, 0, !user.window.overlays().inPlay(*user.level().game)[0]);
        QVERIFY(user.find<PlayView>().grab().toImage() != before);
        user.session().elapse(std::chrono::minutes(10));
        QCOMPARE(user.session().state(), Session::State::Won);
    }

    void autoplayPlotsAndFollowsEdits() {
        User user;
        user.edit(smallWall());
        const auto& summary = user.find<QLabel>("autoplay-summary");
        QTRY_VERIFY_WITH_TIMEOUT(summary.text().contains("of 50"), 60'000);
        const QList<QCustomPlot*> plots = user.find<AutoplayPlots>().findChildren<QCustomPlot*>();
        QCOMPARE(plots.size(), 3);
        QVERIFY(std::ranges::all_of(plots, [](const QCustomPlot* plot) { return plot->plottableCount() > 0; }));

        const auto heatedCells = [&] {
            Shapes shapes;
            user.document().annotations().appendTo(shapes);
            return shapes.size();
        };
        User::click(user.find<QCheckBox>("heat"), QPoint(8, 8));
        QCOMPARE(heatedCells(), 6);
        user.click({0, 1});
        QCOMPARE(heatedCells(), 0);
        QTRY_COMPARE_WITH_TIMEOUT(heatedCells(), 7, 60'000);
    }

    void enterSkipsAndLevelsWrap() {
        User user;
        user.window.play(shippedPackPath(*findGame(u"bricks")), 1);
        const Level first = user.session().level();
        const qsizetype levels = levelPathsIn(shippedPackPath(*first.game))->size();
        for (qsizetype level = 0; level < levels; ++level) {
            QCOMPARE(user.session().level() == first, level == 0);
            User::key(Qt::Key_Return);
            User::key(Qt::Key_Return);
        }
        QVERIFY(user.session().level() == first);
    }
};

CELLBLOCK_TEST(BricksFlowTest)
#include "BricksFlowTest.moc"
