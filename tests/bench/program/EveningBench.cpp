#include "bench/program/Bench.h"
#include "bench/program/ProcessUse.h"
#include "driver/User.h"
#include "games/Games.h"
#include "io/LevelFile.h"
#include "io/PackFile.h"
#include "model/CommonProperties.h"
#include "play/campaign/Background.h"
#include "play/sound/Mixer.h"
#include "play/sound/SessionSound.h"
#include "support/TestLevels.h"

namespace cellblock::bench {
namespace {

using namespace std::chrono_literals;
using test::User;

/// The player has a corridor to itself, beside a yard in which guards patrol.
Level prisonToWaitIn(int guards) {
    QStringList rows(guards + 2, QString(40, u'.'));
    rows[1].fill(u'#');
    QString entities = R"([{"type": "player", "x": 0, "y": 0}, {"type": "exit", "x": 5, "y": 0})";
    for (int row = 2; row < rows.size(); ++row) {
        entities +=
            QString(R"(, {"type": "guard", "x": 1, "y": %1, "patrol": [{"x": 1, "y": %1}, {"x": 38, "y": %1}]})")
                .arg(row);
    }
    return test::makeLevel("prison", rows, entities.toUtf8() + "]");
}

void timeFrame(const QString& what, const std::function<void()>& work) {
    Samples frame;
    frame.time([&] {
        work();
        finishFrame();
    });
    report(what, frame, 16);
}

/// The input changes every `steady` ticks: about 30 for a person at the keys, and 1 for a mouse that never rests.
void timeRecords(std::chrono::minutes length, Ticks steady) {
    User user;
    const QString path = user.path("a.cblevel");
    Level level = prisonToWaitIn(12);
    // Another level each time, so that the game watched is this one.
    level.about.set(common::seed, static_cast<std::uint32_t>(length.count() + steady));
    if (const Result<> saved = saveLevel(level, path); !saved) {
        report("records", saved.error());
        return;
    }
    const auto time = [&](const char* what, const std::function<void()>& work) {
        timeFrame(QString("%1 min, %2: %3").arg(length.count()).arg(steady == 1 ? "mouse" : "keys", what), work);
    };
    const auto timeReading = [&](const char* what, Qt::Key key) {
        Samples wait;
        wait.time([&] {
            time(what, [&] { User::key(key); });
            awaitWrites();
        });
        report("  until the file is read, in the background", wait);
        timeFrame("  the frame that shows it", [] {});
    };
    time("starting the level", [&] { user.window.play(path); });
    User::key(Qt::Key_Return);
    Session& first = user.session();
    first.setController(
        [steady](const Simulation& game) { return Input{.pointer = QPoint(game.ticks() / steady % 99, 0)}; });
    first.elapse(length);
    finishFrame();
    time("quick save", [] { User::key(Qt::Key_F6); });
    awaitWrites();
    timeReading("quick load", Qt::Key_F9);
    User::key(Qt::Key_Return);
    User::keyDown(Qt::Key_Right);
    time("the win, to its card", [&] { user.session().elapse(5s); });
    User::keyUp(Qt::Key_Right);
    Samples background;
    background.time(awaitReplays);
    report("  its score and replay, in the background", background);
    User::clickButton("High scores");
    timeReading("Watch", Qt::Key_Return);
}

void records() {
    timeRecords(6min, 30);
    timeRecords(60min, 30);
    timeRecords(60min, 1);
}

/// A minute of the level, or of as many tries as fit in one, with a frame and a snatch of sound every 4 s.
void playMinute(const User& user, Mixer& mixer) {
    Session& session = user.session();
    const SessionSound sound(session, [&](const MixerRequest& request) { request(mixer); });
    const InputLog inputs = checkLevel(session.level()).witness.value_or(Replay()).play.inputs;
    session.setController([inputs](const Simulation& game) { return inputs.at(game.ticks()); });
    std::vector<std::int16_t> snatch(framesPerSecond / 10);
    for (int step = 0; step < 15; ++step) {
        session.isOver() ? session.restart() : session.play();
        session.elapse(4s);
        mixer.render(snatch);
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    session.pause();
}

/// Every shipped level for a minute, with its pack's menu, again and again.
void evening() {
    User user;
    Mixer mixer;
    int minutes = 0;
    while (minutes < 180) {
        for (const Game* game : allGames()) {
            const QString pack = shippedPackPath(*game);
            user.window.play(pack);
            QTest::qWait(100);
            for (int index = 0; index < levelPathsIn(pack)->size(); ++index, ++minutes) {
                user.window.play(pack, index);
                playMinute(user, mixer);
            }
        }
        report(QString("resident after %1 minutes of play").arg(minutes),
               QString("%1 MiB").arg(residentMiB(QCoreApplication::applicationPid()), 0, 'f', 1));
    }
}

CELLBLOCK_BENCHMARK("records", records)
CELLBLOCK_BENCHMARK("evening", evening)

} // namespace
} // namespace cellblock::bench
