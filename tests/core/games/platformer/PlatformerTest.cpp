#include "core/games/platformer/SideScroller.h"
#include "games/platformer/Picture.h"
#include "games/platformer/Search.h"
#include "sim/Session.h"
#include "support/TestLevels.h"
#include "support/TestRunner.h"

#include <QTest>

using namespace cellblock;
using namespace cellblock::platformer;
using namespace cellblock::test;

namespace {

/// P, E, c, F and s in the rows stand for the player, an exit, a coin, a checkpoint and a spring. There are `sky` empty
/// rows on top.
Level drawn(QStringList rows, int sky = 0, const QByteArray& entities = "[]") {
    rows = QStringList(sky, QString(rows.first().size(), u'.')) + rows;
    Level level = makeLevel("platformer", rows, entities);
    const std::array types{&playerType, &exitType, &coinType, &checkpointType, &springType};
    forEachCell(level.tiles().rect(), [&](Cell cell) {
        if (const qsizetype index = QStringView(u"PEcFs").indexOf(rows[cell.y][cell.x]); index >= 0) {
            level.entities.add({types.at(index), cell});
            level.layers.first().set(cell, emptyTile);
        }
    });
    return level;
}

struct Play : PlatformerSimulation {
    explicit Play(const Level& level) : PlatformerSimulation(level, {}) { hold(0, false, 1); }

    const Hero& hero() const { return state().hero.value(); }

    /// Returns the greatest height gained.
    double hold(int way, bool jump, Ticks count) {
        const Fixed from = hero().feet();
        Fixed highest = from;
        for (GameEvents events; count > 0; --count) {
            step(steering(way, jump), events);
            highest = std::min(highest, hero().feet());
        }
        return toCells(from - highest);
    }
};

Level ferry() {
    return drawn(
        {"P......................E", "###..................###"}, 6,
        "[{\"type\":\"platform\",\"x\":6,\"y\":7,\"patrol\":[{\"x\":17,\"y\":7,\"wait\":1},{\"x\":6,\"y\":5}]}]");
}

bool botWins(const Level& level) {
    Play play(level);
    const auto bot = game().bots.front().make(level, {});
    for (GameEvents events; play.outcome() == Outcome::Unfinished && play.ticks() < 6000;) {
        play.step(bot->decide(play), events);
    }
    return play.outcome() == Outcome::Won;
}

} // namespace

class PlatformerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aJumpReachesExactlyItsHeight() {
        for (const double height : {0.5, 4.25, 32.0}) {
            for (const double time : {0.1, 0.35, 0.77, 2.0}) {
                Level level = drawn({"P", "#"}, 40);
                level.rules.set(property::jumpHeight, height);
                level.rules.set(property::jumpTime, time);
                QCOMPARE(Play(level).hold(0, true, toTicks(time)), height);
                QCOMPARE(Play(level).hold(0, true, 300), height);
                QCOMPARE_LT(Play(level).hold(0, true, toTicks(time) - 1), height);
            }
        }
    }

    void aTapJumpsLower() {
        Play play(drawn({"P", "#"}, 8));
        QCOMPARE_LT(play.hold(0, true, 1) + play.hold(0, false, 60), 1.5);
    }

    void graceAndBufferLastAsDocumented() {
        for (const Ticks late : {6, 7}) {
            Play play(drawn({"P.....", "#.....", "......", "......"}, 6));
            while (play.hero().grounded) {
                play.hold(1, false, 1);
            }
            play.hold(0, false, late - 1);
            QCOMPARE(play.hold(0, true, 3) > 0, late == 6);
        }
        const Level drop = drawn({"P", ".", ".", ".", "#"});
        Play fall(drop);
        while (!fall.hero().grounded) {
            fall.hold(0, false, 1);
        }
        for (const Ticks early : {5, 6}) {
            Play play(drop);
            play.hold(0, false, fall.ticks() - early - 1);
            play.hold(0, true, early + 2);
            QCOMPARE(play.hero().rise > 0, early == 5);
        }
    }

    void ceilingCornersNudge() {
        Play play(drawn({".#", "..", "P.", "##"}, 5));
        play.hold(1, false, 3);
        play.hold(0, false, 9);
        QCOMPARE(play.hero().body().cells().width(), 2);
        QCOMPARE(play.hold(0, true, 30), 4.25);
    }

    void oneWayLedgesHoldFromAbove() {
        Play play(drawn({"-", ".", "P", "#"}, 4));
        play.hold(0, true, 90);
        QCOMPARE(play.hero().feet(), 4 * oneCell);
    }

    void edgesHoldAndPitsKill() {
        Level level = drawn({"P..", "#.."});
        for (const bool pits : {true, false}) {
            level.rules.set(property::pits, pits);
            Play play(level);
            play.hold(1, false, 90);
            QCOMPARE(play.outcome(), pits ? Outcome::Lost : Outcome::Unfinished);
            QCOMPARE_LE(play.hero().body().cells().right(), 2);
        }
    }

    void deathReturnsToTheCheckpointAndKeepsCoins() {
        Play play(drawn({"PFc.^", "#####"}));
        play.hold(1, false, 200);
        QCOMPARE(play.outcome(), Outcome::Unfinished);
        QCOMPARE_GT(play.state().deaths, 2);
        QCOMPARE(play.score(), 10);
    }

    void springsThrow() { QCOMPARE_GE(Play(drawn({"Ps", "##"}, 12)).hold(1, false, 60), 8.0); }

    void platformsCarryAndSawsKill() {
        const QByteArray patrol = "\",\"x\":1,\"y\":3,\"patrol\":[{\"x\":1,\"y\":3},{\"x\":7,\"y\":1,\"wait\":2}]}]";
        const QStringList rows{".P.......", "........."};
        Play ride(drawn(rows, 2, "[{\"type\":\"platform" + patrol));
        ride.hold(0, false, 180);
        QCOMPARE(ride.hero().centre.cell(), Cell(7, 0));
        QCOMPARE(ride.routes().at(0).legs.size(), 2);
        Play cut(drawn({".......P.", "#########", "........."}, 1, "[{\"type\":\"saw" + patrol));
        cut.hold(0, false, 180);
        QCOMPARE(cut.outcome(), Outcome::Lost);
    }

    void verdictsClaimOnlyWhatIsKnown() {
        const auto codeOf = [](const Level& level, Verdict verdict) {
            const Report report = checkLevel(level);
            return report.verdict == verdict ? QString(report.problems.at(0).code) : QString();
        };
        QCOMPARE(codeOf(drawn({"P#E", "###"}), Verdict::Unwinnable), "exit-unreachable");
        QCOMPARE(codeOf(drawn({"E", ".", ".", ".", ".", ".", ".", "P", "#"}), Verdict::Unwinnable), "exit-too-high");
        QCOMPARE(codeOf(drawn({"P.......E", "#.......#"}), Verdict::Unknown), "no-route-found");
        QCOMPARE(checkLevel(ferry()).verdict, Verdict::Winnable);
    }

    void marksUnreachableLedgesOfAWinnableLevel() {
        const Report report =
            checkLevel(drawn({"--....", "......", "......", "......", "......", "....--", "P....E", "######"}, 2));
        QCOMPARE(report.verdict, Verdict::Winnable);
        QCOMPARE(report.marks.size(), 1);
        QCOMPARE(std::get<shape::Box>(report.marks[0]).rect.left(), 0);

        Level longLevel = sideScroller(1);
        longLevel.layers.first().set({0, 1}, oneWayTile);
        QCOMPARE(checkLevel(longLevel).marks.size(), 1);
    }

    void arcsShowTheRealJump() {
        Frame frame;
        PlatformerSimulation(ferry(), {.withoutPlayer = true})
            .draw(frame, {.visible = {0, 0, 24, 8}, .overlays = 1U << arcsOverlay, .hover = QPointF(1.5, 7.5)});
        const auto& points = std::get<shape::Polyline>(frame.over.at(0)).points;
        QCOMPARE(std::ranges::min(points, {}, &QPointF::y).y(), 7 - 4.25);
    }

    void theArcFromALedgesEndClearsTheSpikesBesideIt() {
        Frame frame;
        const Level level = makeLevel(
            "platformer", {"............", "............", "............", "...^^.......", "############"}, "[]");
        PlatformerSimulation(level, {.withoutPlayer = true})
            .draw(frame, {.visible = {0, 0, 12, 5}, .overlays = 1U << arcsOverlay, .hover = QPointF(0.5, 3.5)});
        const auto& fromEnd = std::get<shape::Polyline>(frame.over.back()).points;
        QCOMPARE_GT(fromEnd.front().x(), 2.0);
        QCOMPARE_GT(fromEnd.back().x(), 5.5);
    }

    void theBotTakesOverAnywhere() {
        Play play(ferry());
        play.hold(0, true, 100);
        const auto bot = game().bots.front().make(ferry(), {});
        for (GameEvents events; play.outcome() == Outcome::Unfinished && play.ticks() < 3000;) {
            play.step(bot->decide(play), events);
        }
        QCOMPARE(play.outcome(), Outcome::Won);
    }

    void theBotSpreadsALongSearchOverTicks() {
        Level level = sideScroller(1);
        level.layers.first().fill({150, 1, 1, 13}, groundTile);
        level.layers.first().fill({130, 0, 20, 14}, emptyTile);
        Play play(level);
        const auto bot = game().bots.front().make(level, {});
        for (GameEvents events; bot->caveat().isEmpty() && play.ticks() < 600;) {
            const Input input = bot->decide(play);
            QCOMPARE(input, Input());
            play.step(input, events);
        }
        QCOMPARE_GT(play.ticks(), 12);
        QCOMPARE_LT(play.ticks(), 600);
    }

    void theBotThinksOnTheMoveWhereStandingKills() {
        Level level = sideScrollerWithMovers(3);
        Entity saw{&sawType, {0, 3}};
        saw.properties.set(property::speed, 20);
        saw.setRoute({Waypoint{{1, 3}}, Waypoint{{1, 11}}});
        level.entities.add(saw);
        QVERIFY(botWins(level));
        Play idle(level);
        idle.hold(0, false, ticksPerSecond);
        QCOMPARE(idle.outcome(), Outcome::Lost);
    }

    void theBotWinsALevelThatIsMeasuredOnAnotherThread() {
        QVERIFY(botWins(drawn({"P...E" + QString(595, u'.'), QString(600, u'#')}, 500)));
    }

    void movingPlatformsTakeLittleWork() {
        for (std::uint32_t seed = 0; seed < 5; ++seed) {
            const Level level = sideScrollerWithMovers(seed);
            const Course course(level);
            const ExitDistances distances(course, {});
            Search search(course, distances, Hero::in(*placement.startCell(level)), 0, Aim::Exit);
            QVERIFY(search.run({}, 300'000));
            QCOMPARE(rerun(level, {{}, search.findings().inputs.value()}).end->outcome(), Outcome::Won);
        }
    }

    void sideScrollersAreWinnable() {
        for (const Level& level : {sideScroller(1), sideScroller(2)}) {
            const Report report = checkLevel(level);
            QCOMPARE(report.verdict, Verdict::Winnable);
            QVERIFY(report.problems.empty());
            QCOMPARE(report.marks.size(), 0);
        }
    }

    void randomPlayNeverEntersGround() {
        for (std::uint32_t seed = 0; seed < 30; ++seed) {
            Random random(seed);
            Level level = ferry();
            level.rules.set(property::pits, false);
            level.rules.set(property::jumpHeight, random.between(0, 40));
            level.rules.set(property::jumpTime, random.below(10) / 10.0);
            level.rules.set(property::runSpeed, random.between(0, 40));
            for (int block = 0; block < 25; ++block) {
                level.layers.first().set({random.between(1, 23), random.below(8)}, groundTile);
            }
            const BitGrid open = level.tiles().cellsWithout(U"#");
            Play play(level);
            for (int move = 0; move < 200; ++move) {
                play.hold(random.between(-1, 1), random.chance(50), random.between(1, 12));
                QVERIFY(allOpen(open, play.hero().body().cells()));
            }
        }
    }

    void theSameJumpsAtAnyFrameRate() {
        QSet<Hash> ends;
        for (const int framesPerSecond : {5, 24, 60, 144}) {
            Session session(drawn({"P.......", "########"}, 6), {});
            session.setController([](const Simulation& now) { return steering(1, now.ticks() % 50 > 20); });
            session.play();
            for (int frame = 0; frame < 2 * framesPerSecond; ++frame) {
                session.elapse(std::chrono::nanoseconds(1'000'000'000 / framesPerSecond + 1));
            }
            QCOMPARE(session.simulation().ticks(), 2 * ticksPerSecond);
            ends << session.simulation().hash();
        }
        QCOMPARE(ends.size(), 1);
    }

    void thePhysicsArePinned() {
        Play play(ferry());
        play.hold(1, false, 12);
        play.hold(1, true, 30);
        play.hold(0, false, 20);
        QCOMPARE(toHex(play.hash()), "0b909f8afa3bc434");
    }
};

CELLBLOCK_TEST(PlatformerTest)
#include "PlatformerTest.moc"
