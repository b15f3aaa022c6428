#include "driver/User.h"
#include "io/LevelFile.h"
#include "io/PackFile.h"
#include "play/PackPlayer.h"
#include "play/PlayView.h"
#include "play/campaign/CampaignScreen.h"
#include "support/TestLevels.h"
#include "support/TestRunner.h"

#include <QPushButton>

using namespace cellblock;
using namespace cellblock::test;

namespace {

Level corridor(int length) {
    return makeLevel("prison", {QString(length, u'.')},
                     R"([{"type": "player", "x": 0, "y": 0}, {"type": "exit", "y": 0, "x": )" +
                         QByteArray::number(length - 1) + "}]");
}

bool isHeldOnNextTick(const User& user) {
    user.session().step();
    const InputLog& inputs = user.session().playthrough().inputs;
    return inputs.at(inputs.length() - 1).has(Button::Right);
}

} // namespace

class PlayScreenTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void heldKeySurvivesAutoRepeat() {
        User user;
        user.edit(corridor(100));
        User::key(Qt::Key_F5);
        User::keyDown(Qt::Key_Right);
        QVERIFY(isHeldOnNextTick(user));
        for (const bool marked : {true, false}) {
            QTest::simulateEvent(user.window.windowHandle(), false, Qt::Key_Right, {}, {}, marked);
            QTest::simulateEvent(user.window.windowHandle(), true, Qt::Key_Right, {}, {}, marked);
            QVERIFY(isHeldOnNextTick(user));
            QVERIFY(isHeldOnNextTick(user));
        }
        User::keyUp(Qt::Key_Right);
        QVERIFY(!isHeldOnNextTick(user));
    }

    void losingFocusReleasesKeysAndPauses() {
        User user;
        user.edit(corridor(100));
        User::key(Qt::Key_F5);
        User::keyDown(Qt::Key_Right);
        QWidget other;
        other.show();
        other.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&other));
        QCOMPARE(user.session().state(), Session::State::Paused);
        QVERIFY(!isHeldOnNextTick(user));
    }

    void cameraFollowsThePlayer() {
        User user;
        user.edit(corridor(200));
        user.window.startPlaytest(Cell{100, 0});
        User::key(Qt::Key_P);
        user.hold(Qt::Key_Right, [&] { return user.session().simulation().focus().x() > 103; });
        QCOMPARE(user.find<PlayView>().camera().centre.x(), user.session().simulation().focus().x());
    }

    void startPagePlaysTheShippedLevels() {
        User user;
        User::click(user.find<QPushButton>("play-prison"));
        User::key(Qt::Key_Return);
        if (!loadPack(shippedPackPath(*user.session().level().game))->about.get(pack::opening).isEmpty()) {
            User::clickButton("Begin");
        }
        QCOMPARE(user.session().state(), Session::State::Ready);
        User::key(Qt::Key_Return);
        QCOMPARE(user.session().state(), Session::State::Playing);
        User::key(Qt::Key_Escape);
        QCOMPARE(user.session().state(), Session::State::Paused);
        User::clickButton("Quit");
        QCOMPARE(user.window.mode(), Mode::Start);
    }

    void aLevelThatWasReadIsPlayedWithoutItsFile() {
        const User user;
        CampaignScreen screen;
        QCOMPARE(screen.openLevel(corridor(7), user.path("gone.cblevel")).error(), QString());
        const Session* session = screen.findChild<PackPlayer*>()->session();
        QCOMPARE(session->level().size().width(), 7);
        QCOMPARE(session->state(), Session::State::Ready);
    }

    void packGoesOnToItsNextLevel() {
        User user;
        QVERIFY(saveLevel(corridor(2), user.path("a.cblevel")));
        QVERIFY(saveLevel(corridor(3), user.path("b.cblevel")));
        QVERIFY(writeFile(user.path("p.cbpack"),
                          R"({"format": 1, "levels": ["a.cblevel", "missing.cblevel", "b.cblevel"]})"));
        user.window.play(user.path("p.cbpack"), 0);
        User::key(Qt::Key_Return);
        User::keyDown(Qt::Key_Right);
        QTRY_COMPARE(user.session().state(), Session::State::Won);
        User::keyUp(Qt::Key_Right);
        User::clickButton("Next level");
        User::clickButton("Skip it");
        QCOMPARE(user.session().level().size().width(), 3);
    }
};

CELLBLOCK_TEST(PlayScreenTest)
#include "PlayScreenTest.moc"
