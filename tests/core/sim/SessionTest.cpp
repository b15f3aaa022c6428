#include "sim/Session.h"
#include "games/Game.h"
#include "sim/Archive.h"
#include "support/TestRunner.h"

#include <QSignalSpy>

namespace cellblock {
namespace {

using namespace std::chrono_literals;
using State = Session::State;

constexpr EventKind acted{"acted"};

/// Up wins, Down loses, Action makes an event, and every input leaves its mark on the hash.
class ButtonGame : public Simulation {
public:
    std::unique_ptr<Simulation> clone() const override { return std::make_unique<ButtonGame>(*this); }
    int score() const override { return 0; }
    void draw(Frame& /*frame*/, const Viewport& /*viewport*/) const override {}
    QPointF focus() const override { return {}; }
    std::vector<HudItem> hud() const override { return {}; }

private:
    void advance(const Input& input, GameEvents& events) override {
        m_history << input.buttons;
        if (input.has(Button::Action)) {
            events.push_back({&acted});
        }
        if (input.vertical() != 0) {
            finish(input.has(Button::Up) ? Outcome::Won : Outcome::Lost);
        }
    }
    void hashState(Hasher& hasher) const override { hasher << m_history.result(); }
    void persistState(Archive& archive) override { archive.bits("history", m_history); }

    Hasher m_history;
};

Level buttonLevel() {
    static const Game game{.key = "buttons",
                           .layers = {{"tiles", {}, {}}},
                           .start = [](const Level&, const StartOptions&) { return ButtonGame().clone(); }};
    return Level::blank(game, {1, 1});
}

Session::Controller holding(Input input) {
    return [input](const Simulation&) { return input; };
}

/// Left and right at random, then a win on tick 1000.
Input wander(const Simulation& simulation) {
    return simulation.ticks() == 999 ? Input().press(Button::Up)
                                     : Input{.buttons = static_cast<std::uint8_t>(scramble(simulation.hash()) % 4)};
}

} // namespace

class SessionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void timePassesOnlyWhilePlaying() {
        Session session(buttonLevel(), {});
        QSignalSpy changes(&session, &Session::stateChanged);
        session.pause();
        session.elapse(1s);
        QCOMPARE(session.state(), State::Ready);
        session.play();
        session.elapse(1s);
        session.togglePause();
        session.elapse(1s);
        QCOMPARE(session.state(), State::Paused);
        session.togglePause();
        session.elapse(1ms);
        QCOMPARE(session.simulation().ticks(), ticksPerSecond);
        QCOMPARE(changes.size(), 3);
    }

    void aStepPausesAndPlaysOneTick() {
        Session session(buttonLevel(), {});
        session.play();
        session.step();
        QCOMPARE(session.state(), State::Paused);
        QCOMPARE(session.simulation().ticks(), 1);
    }

    void signalsComeInOrder() {
        Session session(buttonLevel(), {});
        session.play();
        QString order;
        connect(&session, &Session::happened, this,
                [&](const GameEvent& event) { order += event.kind->key + QString(" "); });
        connect(&session, &Session::ticked, this, [&] { order += " tick "; });
        connect(&session, &Session::stateChanged, this, [&] { order += "state "; });
        connect(&session, &Session::advanced, this, [&] { order += "draw "; });
        connect(&session, &Session::jumped, this, [&] { order += "jump "; });
        session.elapse(40ms);
        QCOMPARE(std::exchange(order, {}), " tick  tick draw ");
        session.setController(holding(Input().press(Button::Action).press(Button::Up)));
        session.elapse(1s);
        QCOMPARE(std::exchange(order, {}), " tick acted state draw ");
        session.restart();
        QCOMPARE(order, "jump state draw draw ");
    }

    void onlyARestartLeavesTheEnd() {
        for (const auto& [button, end] : {std::pair(Button::Up, State::Won), std::pair(Button::Down, State::Lost)}) {
            Session session(buttonLevel(), {});
            session.setController(holding(Input().press(button)));
            session.step();
            session.play();
            session.togglePause();
            session.step();
            QCOMPARE(session.state(), end);
            QCOMPARE(session.playthrough().inputs.length(), 1);
            session.restart();
            QCOMPARE(session.state(), State::Playing);
            QCOMPARE(session.simulation().hash(), ButtonGame().hash());
            QCOMPARE(session.playthrough().inputs.length(), 0);
        }
    }

    void itsOwnTimerDrivesIt() {
        Session session(buttonLevel(), {});
        session.play();
        QTRY_VERIFY(session.simulation().ticks() >= 3);
    }

    void theSameGameAtAnyFrameRate() {
        QSet<Hash> ends;
        for (const int framesPerSecond : {1, 24, 60, 144, 1000}) {
            Session session(buttonLevel(), {});
            session.setController(wander);
            session.play();
            for (int frame = 1; frame <= 20 * framesPerSecond; ++frame) {
                session.elapse(1'000'000'000ns / framesPerSecond + 1ns);
                if (frame == 10 * framesPerSecond) {
                    QCOMPARE(session.simulation().ticks(), 10 * ticksPerSecond);
                }
            }
            QCOMPARE(session.state(), State::Won);
            ends << session.simulation().hash() << rerun(session.level(), session.playthrough()).end->hash();
        }
        QCOMPARE(ends.size(), 1);
    }

    void aReplayFindsWhereAnotherRunDiffers() {
        const auto playedWith = [](Button button) {
            Playthrough play;
            play.inputs.append({}, 400);
            play.inputs.append(Input().press(button), 400);
            return rerun(buttonLevel(), play).replay;
        };
        const Replay left = playedWith(Button::Left);
        QVERIFY(!left.divergence(playedWith(Button::Left)));
        QCOMPARE(left.divergence(playedWith(Button::Right)), 2 * Replay::checkpointInterval);
        QCOMPARE(playedWith(Button::Up).play.inputs.length(), 401);
    }
};
CELLBLOCK_TEST(SessionTest)

} // namespace cellblock

#include "SessionTest.moc"
