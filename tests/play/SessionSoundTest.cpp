#include "play/sound/SessionSound.h"
#include "driver/User.h"
#include "play/Listening.h"
#include "play/settings/Preferences.h"
#include "support/TestLevels.h"
#include "support/TestRunner.h"

#include <future>

using namespace cellblock;
using namespace cellblock::test;
using namespace std::chrono_literals;

namespace {

/// A prisoner who runs down a corridor, heard through a mixer of the test's own.
struct Rig {
    Mixer mixer;
    int requests = 0;
    Session session;

    explicit Rig(int length, const QByteArray& more = {})
        : session(makeLevel("prison", {QString(length, u'.'), QString(length, u'|'), QString(length, u'.')},
                            R"([{"type": "player", "x": 0, "y": 0}, {"type": "exit", "y": 0, "x": )" +
                                QByteArray::number(length - 1) + '}' + more + ']'),
                  {}) {
        session.setController([](const Simulation&) { return Input().press(Button::Right).press(Button::Run); });
        new SessionSound(session, [this](const MixerRequest& request) {
            ++requests;
            request(mixer);
        });
    }
};

} // namespace

class SessionSoundTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void musicPlaysOnlyWhileTimeRuns() {
        Rig rig(100);
        QCOMPARE(rig.requests, 0);
        rig.session.play();
        QVERIFY(Recording(rig.mixer, 0.5).rms() > 0.01);
        rig.session.pause();
        letPass(rig.mixer, 2.3);
        QVERIFY(!rig.mixer.isSounding());
    }

    void eventsAndWinsAreHeardButNotWhenSoughtThrough() {
        Rig rig(10);
        rig.mixer.setVolumes(100, 0);
        rig.session.play();
        rig.session.elapse(250ms);
        QVERIFY(Recording(rig.mixer, 0.2).peak() > 0.05);
        rig.session.elapse(5s);
        QCOMPARE(rig.session.state(), Session::State::Won);
        letPass(rig.mixer, 1);
        QVERIFY(Recording(rig.mixer, 0.5).peak() > 0.1);

        rig.requests = 0;
        rig.session.seek(0);
        rig.session.seek(rig.session.length());
        QCOMPARE(rig.session.state(), Session::State::Won);
        QCOMPARE(rig.requests, 0);
    }

    void fastForwardPlaysAFewEffects() {
        Rig rig(1000);
        rig.session.setSpeed(32);
        rig.session.play();
        rig.requests = 0;
        for (int frame = 0; frame < 50; ++frame) {
            rig.session.elapse(20ms);
        }
        QCOMPARE(rig.requests, 3);
    }

    void aGuardsAlertReachesTheMusic() {
        const auto level = [](const QByteArray& guard) {
            Rig rig(20, guard);
            rig.session.setController({});
            rig.mixer.setVolumes(0, 100);
            rig.session.play();
            rig.session.elapse(2s);
            return Recording(rig.mixer, 2.2).rms();
        };
        QVERIFY(level(R"(, {"type": "guard", "x": 3, "y": 2, "face": 200})") > 1.25 * level({}));
    }

    void aPlaytestSoundsUntilItIsMutedOrEnded() {
        const auto isSounding = [] {
            std::promise<bool> answer;
            std::future<bool> answered = answer.get_future();
            askMixer([&answer](Mixer& mixer) { answer.set_value(mixer.isSounding()); });
            return answered.get();
        };
        User user;
        user.edit(Rig(10).session.level());
        User::key(Qt::Key_F5);
        QVERIFY(isSounding());
        User::key(Qt::Key_M);
        QVERIFY(preference::muted.get());
        QVERIFY(!isSounding());
        User::key(Qt::Key_M);
        QVERIFY(isSounding());
        User::key(Qt::Key_Escape);
        QVERIFY(!isSounding());
    }
};

CELLBLOCK_TEST(SessionSoundTest)
#include "SessionSoundTest.moc"
