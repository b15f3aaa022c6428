#include "analysis/Check.h"
#include "driver/User.h"
#include "support/TestLevels.h"
#include "support/TestRunner.h"

using namespace cellblock;
using namespace cellblock::test;

class MazeFlowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void drawsAMazeAndCutsAWayOut() {
        User user;
        user.edit(makeLevel("maze", {"#######", "#.....#", "#.....#", "#######"},
                            R"([{"type": "player", "x": 1, "y": 1}, {"type": "exit", "x": 5, "y": 2}])"));
        user.drag({3, 1}, {3, 2});
        user.settle();
        QCOMPARE(checkLevel(user.level()).verdict, Verdict::Unwinnable);
        user.choose("Axe");
        user.click({1, 2});
        user.settle();
        QCOMPARE(checkLevel(user.level()).verdict, Verdict::Winnable);

        User::key(Qt::Key_F5);
        User::key(Qt::Key_P);
        const auto standsAt = [&](Cell cell) {
            return [&user, cell] { return user.session().simulation().focus() == cell.centre(); };
        };
        user.hold(Qt::Key_Down, standsAt({1, 2}));
        user.hold(Qt::Key_Right, standsAt({2, 2}));
        user.hold(Qt::Key_Space, [&] { return user.session().simulation().hud().back().value == 0; });
        user.hold(Qt::Key_Right, standsAt({5, 2}));
        QCOMPARE(user.session().state(), Session::State::Won);
    }
};

CELLBLOCK_TEST(MazeFlowTest)
#include "MazeFlowTest.moc"
