#include "driver/User.h"
#include "support/TestLevels.h"
#include "support/TestRunner.h"

using namespace cellblock;
using namespace cellblock::test;

class SnakeFlowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void wallsInARingAndFillsItByKeys() {
        User user;
        user.edit(makeLevel("snake", QStringList(3, "...."), R"([{"type": "player", "x": 0, "y": 0}])"));
        user.choose("Wall");
        user.drag({1, 1}, {2, 1});
        QCOMPARE(rowsOf(user.level()), QStringList({"....", ".##.", "...."}));

        User::key(Qt::Key_F5);
        User::key(Qt::Key_P);
        const std::array<std::pair<Qt::Key, Cell>, 4> lap{
            {{Qt::Key_Right, {3, 0}}, {Qt::Key_Down, {3, 2}}, {Qt::Key_Left, {0, 2}}, {Qt::Key_Up, {0, 0}}}};
        for (int laps = 0; laps < 10; ++laps) {
            for (const auto& side : lap) {
                user.hold(side.first, [&] { return user.session().simulation().focus() == side.second.centre(); });
            }
        }
        QCOMPARE(user.session().state(), Session::State::Won);
        QCOMPARE(user.session().simulation().score(), 90);
    }
};

CELLBLOCK_TEST(SnakeFlowTest)
#include "SnakeFlowTest.moc"
