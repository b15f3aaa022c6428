#include "driver/User.h"
#include "games/platformer/Platformer.h"
#include "support/TestLevels.h"
#include "support/TestRunner.h"

using namespace cellblock;
using namespace cellblock::test;

class PlatformerFlowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void buildsAWallAndJumpsItByKeys() {
        User user;
        user.edit(platformer::game().newLevel({10, 8}));
        user.drag({4, 4}, {4, 5});
        QCOMPARE(rowsOf(user.level()).at(4), "....#.....");
        User::key(Qt::Key_F5);
        User::key(Qt::Key_P);
        const auto place = [&] { return user.session().simulation().focus(); };
        user.hold(Qt::Key_Right, [&] { return place().x() > 3.6; });
        user.hold(Qt::Key_Space, [&] { return place().y() < 2.5; });
        user.hold(Qt::Key_Right, [] { return false; });
        QCOMPARE(user.session().state(), Session::State::Won);
    }
};

CELLBLOCK_TEST(PlatformerFlowTest)
#include "PlatformerFlowTest.moc"
