#include "core/games/bricks/BricksRig.h"
#include "games/bricks/Events.h"
#include "games/bricks/Picture.h"
#include "support/TestRunner.h"

#include <set>

using namespace cellblock;
using namespace cellblock::bricks;
using namespace cellblock::test;

namespace {

/// One brick that the ball cannot miss, under one that it cannot reach, which keeps the game going.
BricksRig shaft(QChar brick, const QString& bonus = {}) {
    return BricksRig(bricksLevel({"d", "E", brick}, {"", "", bonus}));
}
constexpr Cell target{0, 2};

/// Room to play in, with nothing to break.
BricksRig court(const QByteArray& rules = "{}") {
    return BricksRig(bricksLevel({"d...........", "EEEEEEEEEEEE"}, {}, rules));
}

Frame pictureOf(const World& world) {
    Frame frame;
    drawBackdrop(world, frame, {});
    drawWorld(world, frame, {});
    return frame;
}

/// Sets a bonus falling in column 1 and another in column 4, and leaves the paddle at the far right.
BricksRig twoDrops(const QString& left, const QString& right) {
    BricksRig rig(bricksLevel({"d.......", "EEEEEEEE", ".****..."}, {"", "", "." + left + ".." + right}));
    rig.give(Bonus::Gun);
    rig.give(Bonus::Sticky);
    rig.moveTo(2);
    rig.launch();
    while (rig.world.drops().size() < 2 && rig.world.now() < 100) {
        rig.moveTo(7);
    }
    rig.give(Bonus::Floor);
    return rig;
}

} // namespace

class BricksRulesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void bricksTakeTheirHitsAndScore() {
        const std::vector<std::tuple<QString, int, int>> kinds{{"defghijkaFGHIJK", 1, 10},
                                                               {"x*!", 1, 20},
                                                               {"b", 2, 20},
                                                               {"c", 3, 30},
                                                               {"v", 4, 40},
                                                               {"y", 2, 40},
                                                               {"z", 3, 60}};
        for (const auto& [letters, hits, points] : kinds) {
            for (const QChar letter : letters) {
                BricksRig rig = shaft(letter);
                QVERIFY(rig.rallyUntil(event::brickDestroyed));
                QCOMPARE(rig.count(event::brickHit) + 1, hits);
                QCOMPARE(rig.world.counts().score, points);
                QCOMPARE(rig.events.back().place, target.centre());
            }
        }
    }

    void onlyEnergyBreaksWallsAndNothingBreaksSteel() {
        for (const QChar letter : QString("#@E")) {
            BricksRig rig = shaft(letter);
            rig.give(Bonus::Gun);
            rig.give(Bonus::Explosive);
            rig.rally(600);
            QCOMPARE(rig.world.counts().score, 0);
            rig.give(Bonus::Energy);
            rig.rally(300);
            QCOMPARE(rig.world.counts().score, letter == u'E' ? 0 : 100);
        }
    }

    void energyGoesThroughWithoutBouncing() {
        BricksRig rig(bricksLevel({"c", "z", "#", "v"}));
        rig.give(Bonus::Energy);
        QVERIFY(rig.rallyUntil(event::cleared));
        QCOMPARE(rig.count(event::paddleHit), 0);
    }

    void chaosChangesTheSlopeAndWallsDoNot() {
        const auto keepsSlope = [](QChar brick, bool chaos) {
            BricksRig rig = shaft(brick);
            if (chaos) {
                rig.give(Bonus::Chaos);
            }
            rig.launch();
            const Fixed rise = rig.ball().heading.y;
            while (rig.ball().heading.y < 0) {
                rig.wait(1);
            }
            return rig.ball().heading.y == -rise;
        };
        QVERIFY(keepsSlope(u'#', false));
        QVERIFY(!keepsSlope(u'@', false));
        QVERIFY(!keepsSlope(u'#', true));
    }

    void aBrickHealsUpToWhatItWas() {
        BricksRig rig = shaft(u'y');
        rig.give(Bonus::Sticky);
        QVERIFY(rig.rallyUntil(event::brickHit));
        rig.wait(239);
        QCOMPARE(rig.tile(target), U'x');
        rig.wait(1);
        QCOMPARE(rig.tile(target), U'y');
        rig.wait(600);
        QCOMPARE(rig.tile(target), U'y');
    }

    void aHealingBrickThatIsDestroyedLeavesAnEmptyCell() {
        BricksRig rig = shaft(u'y');
        QVERIFY(rig.rallyUntil(event::brickHit));
        QVERIFY(rig.rallyUntil(event::brickDestroyed));
        rig.give(Bonus::Sticky);
        rig.wait(600);
        QCOMPARE(rig.tile(target), emptyTile);
    }

    void anInvisibleBrickShowsOnceHit() {
        BricksRig rig = shaft(u'v', "l");
        QCOMPARE(pictureOf(rig.world).layers.size(), 1);
        QCOMPARE(pictureOf(rig.world).layers[0].at(target), emptyTile);
        QVERIFY(rig.rallyUntil(event::brickHit));
        QCOMPARE(pictureOf(rig.world).layers[0].at(target), U'c');
    }

    void bombsChainAndSpareWalls() {
        BricksRig rig(bricksLevel({"cEd", "*#E", "E*E"}));
        QVERIFY(rig.rallyUntil(event::brickDestroyed));
        rig.wait(8);
        QCOMPARE(rig.tile({0, 1}), bombTile);
        rig.wait(10);
        QCOMPARE(rig.tile({0, 0}), emptyTile);
        QCOMPARE(rig.tile({1, 1}), U'#');
        QCOMPARE(rig.world.board().bricksLeft(), 1);
    }

    void aGrownBrickDropsTheBonusOfItsCell() {
        BricksRig rig(bricksLevel({"d", "E", ".", "!"}, {"", "", "l"}));
        QVERIFY(rig.rallyUntil(event::brickDestroyed));
        QVERIFY(grownTiles.find(rig.tile(target)) != std::u32string_view::npos);
        rig.rally(600);
        QCOMPARE(rig.world.lives(), 4);
    }

    void theBallRestsUntilActionAndThePaddleSteersIt() {
        BricksRig rig(bricksLevel({QString(60, u'd'), QString(60, u'E')}));
        const Fixed from = rig.ball().place.x;
        rig.wait(10, Input().press(Button::Right));
        QCOMPARE(rig.ball().place.x - from, 10 * 2 * perTick(12));
        QVERIFY(rig.ball().held);
        rig.moveTo(30);
        rig.launch();
        const Forecast forecast(rig.world, 600);
        Fixed lastWay = -oneCell;
        for (const int halves : {-3, -1, 1, 3}) {
            World world = forecast.end();
            world.step(pointAt(world, forecast.landing()->x - halves * halfCell), rig.events);
            QVERIFY(world.balls()[0].heading.y < 0);
            QVERIFY(world.balls()[0].heading.x > lastWay);
            lastWay = world.balls()[0].heading.x;
        }
    }

    void theGameIsLostWithTheLastBall() {
        BricksRig rig = court("{\"balls\": 2}");
        while (rig.world.outcome() == Outcome::Unfinished && rig.world.now() < 3000) {
            rig.wait(
                1, pointAt(rig.world, rig.ball().place.x < rig.world.field().width / 2 ? rig.world.field().width : 0));
        }
        QCOMPARE(rig.world.outcome(), Outcome::Lost);
        QCOMPARE(rig.count(event::ballLost), 1);
        QCOMPARE(rig.events.back().kind, &event::lastBallLost);
    }

    void randomBounceVariesTheSpeed() {
        BricksRig plain = court();
        BricksRig random = court("{\"randomBounce\": true}");
        std::set<Fixed> plainSpeeds;
        std::set<Fixed> randomSpeeds;
        for (int hit = 0; hit < 5; ++hit) {
            QVERIFY(plain.rallyUntil(event::paddleHit) && random.rallyUntil(event::paddleHit));
            plainSpeeds.insert(plain.ball().speed);
            randomSpeeds.insert(random.ball().speed);
        }
        QVERIFY(plainSpeeds.size() == 1 && randomSpeeds.size() > 2);
    }

    void pointsFallAndAreCaught() {
        const std::array points{20, 50, 100, 200, 500, 1000};
        for (int index = 0; index < std::ssize(points); ++index) {
            BricksRig rig = shaft(u'd', QString::number(index));
            rig.rally(300);
            QCOMPARE(rig.world.counts().score, 10 + points[index]);
        }
        BricksRig rig = shaft(u'd');
        rig.give(Bonus::Gold);
        rig.rally(300);
        QCOMPARE(rig.world.counts().score, 110);
    }

    void effectsLastTheirTime() {
        for (const auto& [letters, seconds] : {std::pair{U"gs<>~d}{", 20}, {U"wc*W", 10}, {U"mp", 5}, {U"f", 1}}) {
            for (const Tile letter : std::u32string_view(letters)) {
                BricksRig rig = court();
                rig.give(*bonusOf(letter));
                rig.wait(seconds * ticksPerSecond - 1);
                QVERIFY(rig.world.has(*bonusOf(letter)));
                rig.wait(1);
                QVERIFY(!rig.world.has(*bonusOf(letter)));
            }
        }
    }

    void paddleBonuses() {
        BricksRig rig = court();
        rig.give(Bonus::Wider);
        QCOMPARE(rig.world.paddle().rect().width(), 2.5);
        for (int times = 0; times < 9; ++times) {
            rig.give(Bonus::Narrower);
        }
        QCOMPARE(rig.world.paddle().rect().width(), 1.0);
        rig.give(Bonus::Frozen);
        rig.moveTo(1);
        QCOMPARE(rig.world.paddle().rect().center().x(), 6.0);
        rig.give(Bonus::Ghost);
        rig.wait(60);
        QVERIFY(!rig.world.hasPaddle());
        rig.moveTo(1);
        QVERIFY(rig.world.hasPaddle());
    }

    void theBallFallsThroughAVanishedPaddleButNotTheFloor() {
        for (const bool floor : {false, true}) {
            BricksRig rig = shaft(u'E');
            rig.give(Bonus::Ghost);
            rig.give(floor ? Bonus::Floor : Bonus::Gold);
            rig.launch();
            rig.wait(400);
            QCOMPARE(rig.world.lives(), floor ? 3 : 2);
        }
    }

    void ballBonuses() {
        BricksRig rig = court();
        const Fixed speed = rig.world.speedOf(rig.ball());
        rig.give(Bonus::Fast);
        QCOMPARE(rig.world.speedOf(rig.ball()), speed * 3 / 2);
        rig.give(Bonus::Slow);
        QCOMPARE(rig.world.speedOf(rig.ball()), speed * 2 / 3);
        rig.give(Bonus::Sticky);
        QVERIFY(rig.rallyUntil(event::paddleHit));
        rig.wait(60);
        QVERIFY(rig.ball().held);
        rig.give(Bonus::Ball);
        QVERIFY(rig.world.balls().size() == 2 && !rig.world.balls()[1].held);
    }

    void theGunBreaksBricksAheadOfTheBall() {
        BricksRig rig(bricksLevel({"c"}, {}, "{\"ballSpeed\": 1}"));
        rig.give(Bonus::Gun);
        rig.wait(60, Input().press(Button::Action));
        QCOMPARE(rig.world.outcome(), Outcome::Won);
        QVERIFY(rig.ball().place.y > 3 * cellHeight);
    }

    void anExplosiveBallReachesRoundCorners() {
        BricksRig rig(bricksLevel({"cEc", "EdE"}));
        rig.give(Bonus::Explosive);
        QVERIFY(rig.rallyUntil(event::cleared));
    }

    void twoWeakHitsInFiveDoNothing() {
        int broken = 0;
        for (std::uint32_t seed = 0; seed < 300; ++seed) {
            BricksRig rig(bricksLevel({"d"}), seed);
            rig.give(Bonus::Weak);
            rig.rally(40);
            broken += rig.world.counts().bricks;
        }
        QVERIFY2(broken > 150 && broken < 210, qPrintable(QString::number(broken)));
    }

    void darknessHidesTheBricks() {
        BricksRig rig = court();
        rig.give(Bonus::Darkness);
        QCOMPARE(countBricks(pictureOf(rig.world).layers[0]).walls, 0);
        QCOMPARE(pictureOf(rig.world).backdrop[0] & 0xf0f0f0U, 0U);
    }

    void magnetsDrawOneSortEach() {
        for (const Bonus magnet : {Bonus::Magnet, Bonus::Jinx}) {
            BricksRig rig = twoDrops("l", "d");
            QCOMPARE(rig.world.drops().size(), 2U);
            rig.give(magnet);
            const std::vector<Drop> before = rig.world.drops();
            rig.wait(5);
            for (const int index : {0, 1}) {
                QCOMPARE(rig.world.drops()[index].place.x > before[index].place.x,
                         (before[index].bonus == Bonus::Life) == (magnet == Bonus::Magnet));
            }
        }
    }

    void theJokerTakesTheGoodAndRemovesTheBad() {
        BricksRig rig = twoDrops("l", "d");
        rig.give(Bonus::Joker);
        QCOMPARE(rig.world.lives(), 4);
        QVERIFY(rig.world.drops().empty() && !rig.world.has(Bonus::Darkness));
    }

    void timeAndCancelActOnWhatIsActive() {
        BricksRig rig = court();
        rig.give(Bonus::Energy);
        rig.give(Bonus::Time);
        QCOMPARE(rig.world.timeLeft(Bonus::Energy), 12 * ticksPerSecond);
        QVERIFY(!rig.world.has(Bonus::Gun));
        rig.give(Bonus::Cancel);
        QVERIFY(!rig.world.has(Bonus::Energy));
    }

    void randomGivesEveryOtherBonus() {
        BricksRig rig = court();
        std::set<const EventKind*> seen;
        for (int times = 0; times < 500; ++times) {
            rig.give(Bonus::Random);
            seen.insert(rig.events.back().kind);
        }
        QCOMPARE(std::ssize(seen), bonusCount - 1);
    }
};

CELLBLOCK_TEST(BricksRulesTest)
#include "BricksRulesTest.moc"
