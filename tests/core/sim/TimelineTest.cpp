#include "analysis/Check.h"
#include "games/Games.h"
#include "io/LevelFile.h"
#include "sim/Session.h"
#include "support/TestLevels.h"
#include "support/TestRunner.h"

using namespace cellblock;
using namespace std::chrono_literals;

namespace {

Level corridor() {
    return test::makeLevel("prison", {"............"},
                           R"([{"type": "player", "x": 0, "y": 0}, {"type": "exit", "x": 11, "y": 0}])");
}

InputLog holding(Button button, Ticks ticks) {
    InputLog inputs;
    inputs.append(Input().press(button), ticks);
    return inputs;
}

} // namespace

class TimelineTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void seekingGivesTheStateThatWasPlayedInEveryGame() {
        for (const Game* game : allGames()) {
            Random random(7);
            const Level level = game->newLevel(game->defaultSize);
            Timeline timeline(level, {defaultStart(level)});
            std::vector<Hash> played{timeline.simulation().hash()};
            for (int round = 0; round < 40; ++round) {
                const Input input{static_cast<std::uint8_t>(random.below(64))};
                for (int tick = random.below(150); tick > 0 && timeline.simulation().outcome() == Outcome::Unfinished;
                     --tick) {
                    timeline.record(input);
                    timeline.advance();
                    played.push_back(timeline.simulation().hash());
                }
                for (int jump = 0; jump < 3; ++jump) {
                    const Ticks tick = random.between(timeline.length() / 2, timeline.length());
                    timeline.seek(tick);
                    QCOMPARE(timeline.simulation().hash(), played[tick]);
                }
                timeline.truncate();
                played.resize(timeline.now() + 1);
            }
            QCOMPARE(rerun(level, timeline.playthrough()).end->hash(), played.back());
        }
    }

    void aLongGameThinsItsKeyframesAndStillSeeks() {
        const Playthrough play{.inputs = holding(Button::Up, 70'000)};
        Timeline timeline(corridor(), play);
        for (const Ticks tick : {70'000, 123, 31'000, 69'999}) {
            timeline.seek(tick);
            QCOMPARE(timeline.now(), tick);
        }
    }

    void replayPausesAtItsEndAndCanBeTakenOver() {
        Session session(Timeline(corridor(), {.inputs = holding(Button::Right, 60)}));
        session.setController([](const Simulation&) { return Input().press(Button::Left); });
        session.setSpeed(0.1);
        session.play();
        session.elapse(1001ms);
        QCOMPARE(session.simulation().ticks(), 6);
        session.setSpeed(8);
        session.elapse(1s);
        QCOMPARE(session.simulation().ticks(), 60);
        QCOMPARE(session.state(), Session::State::Paused);

        session.seek(20);
        session.takeOver();
        session.step();
        QCOMPARE(session.length(), 21);
        QVERIFY(session.playthrough().inputs.at(20).has(Button::Left));
    }

    void aWonGameCanBeRewound() {
        Session session(Timeline(corridor(), {.inputs = holding(Button::Right, 1000)}));
        session.seek(1000);
        QCOMPARE(session.state(), Session::State::Won);
        QCOMPARE_LT(session.length(), 1000);
        session.seek(session.length() - 1);
        QCOMPARE(session.state(), Session::State::Paused);
        session.step();
        QCOMPARE(session.state(), Session::State::Won);
    }

    void aKeptSolutionProvesWhatTheSolverCannot() {
        // The guard sees all, and is too slow to do anything about it.
        Level level = test::makeLevel("prison", {"............", "||||||||||||", "............"},
                                      R"([{"type": "player", "x": 0, "y": 0}, {"type": "exit", "x": 11, "y": 0},
                                          {"type": "guard", "x": 6, "y": 2, "fov": 360, "range": 4}])");
        QCOMPARE(checkLevel(level).verdict, Verdict::Unknown);
        level.solution = std::make_shared<const InputLog>(holding(Button::Right, 300));
        level = *parseLevel(*serialiseLevel(level));
        const Report kept = checkLevel(level);
        QCOMPARE(kept.verdict, Verdict::Winnable);
        QCOMPARE(kept.by, Prover::Author);
        QVERIFY(kept.problems.empty());

        level.solution = std::make_shared<const InputLog>(holding(Button::Right, 30));
        const Report stale = checkLevel(level);
        QCOMPARE(stale.verdict, Verdict::Unknown);
        QCOMPARE(std::ranges::count(stale.problems, std::string_view("kept-solution-fails"), &Problem::code), 1);
    }
};

CELLBLOCK_TEST(TimelineTest)
#include "TimelineTest.moc"
