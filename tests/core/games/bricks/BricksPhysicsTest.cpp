#include "core/games/bricks/BricksRig.h"
#include "games/bricks/Events.h"
#include "support/TestRunner.h"

#include <set>

using namespace cellblock;
using namespace cellblock::bricks;
using namespace cellblock::test;

namespace {

Level scattered(Random& random, const QString& letters, int speed) {
    const int height = random.between(1, 16);
    QStringList tiles(height, QString(random.between(1, 16), u'.'));
    QStringList bonuses = tiles;
    for (int y = 0; y < tiles.size(); ++y) {
        for (int x = 0; x < tiles[y].size(); ++x) {
            tiles[y][x] = letters[random.below(letters.size())];
            bonuses[y][x] = QChar(kindOf(static_cast<Bonus>(random.below(bonusCount))).symbol);
        }
    }
    return bricksLevel(tiles, bonuses,
                       QString("{\"balls\": 99, \"ballSpeed\": %1, \"randomBounce\": %2}")
                           .arg(speed)
                           .arg(random.chance(50) ? "true" : "false")
                           .toUtf8());
}

/// What is wrong with the ball, or null.
const char* faultOf(const World& world, const Ball& ball) {
    const Cell first = ball.box().firstCell();
    const Cell last = ball.box().lastCell();
    if (first.x < 0 || first.y < 0 || last.x >= world.board().tiles().width()) {
        return "in a side or the ceiling";
    }
    for (const Cell cell : {first, last, Cell{first.x, last.y}, Cell{last.x, first.y}}) {
        if (world.board().material(cell) != Material::Air) {
            return "in a brick";
        }
    }
    if (world.hasPaddle() && ball.box().overlaps(world.paddle())) {
        return "in the paddle";
    }
    return !ball.held && std::abs(ball.heading.y) < oneCell / 4 ? "flat" : nullptr;
}

} // namespace

class BricksPhysicsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theBallIsNeverInsideAnything() {
        for (std::uint32_t seed = 0; seed < 200; ++seed) {
            Random random(seed);
            BricksRig rig(scattered(random, "......dczv*!!!E#@", seed % 2 == 0 ? 60 : random.between(1, 60)), seed);
            for (Ticks tick = 0; tick < 2000; ++tick) {
                if (random.chance(5)) {
                    rig.give(random.chance(30) ? Bonus::Fast : Bonus::Random);
                }
                rig.wait(1, pointAt(rig.world, random.below(rig.world.field().width)));
                for (const Ball& ball : rig.world.balls()) {
                    const char* fault = faultOf(rig.world, ball);
                    QVERIFY2(fault == nullptr,
                             qPrintable(QString("seed %1, tick %2: %3").arg(seed).arg(tick).arg(fault)));
                }
            }
        }
    }

    void noSpeedPassesOneRowOrThePaddle() {
        for (int speed = 1; speed <= 60; ++speed) {
            BricksRig rig(bricksLevel({"d", "#"}, {},
                                      "{\"randomBounce\": true, \"ballSpeed\": " + QByteArray::number(speed) + "}"));
            rig.give(Bonus::Fast);
            rig.rally(1200);
            QCOMPARE(rig.world.board().bricksLeft(), 1);
            QCOMPARE(rig.world.lives(), 3);
        }
    }

    /// With the paddle still and the floor up, only the game itself can break a loop.
    void theBallNeverRepeatsItselfAmongSteel() {
        for (std::uint32_t seed = 0; seed < 60; ++seed) {
            Random random(seed);
            Level level = scattered(random, "...E", seed % 2 == 0 ? 60 : 7);
            level.layers[0].fill({0, 0, 2, 2}, steelTile);
            level.layers[0].set({0, 0}, U'd');
            level.layers[1].set({0, 0}, emptyTile);
            BricksRig rig(level, seed);
            std::set<std::pair<Fixed, Fixed>> places;
            for (Ticks tick = 0; tick < 6000 && rig.world.outcome() == Outcome::Unfinished; ++tick) {
                rig.give(Bonus::Floor);
                rig.launch();
                QVERIFY(rig.ball().held || rig.world.now() - rig.ball().busyAt <= rig.world.patience());
                if (tick >= 5000) {
                    places.insert({rig.ball().place.x, rig.ball().place.y});
                }
            }
            QVERIFY2(places.empty() || places.size() > 500, qPrintable(QString::number(seed)));
        }
    }

    void aBallThatGetsNowhereComesBack() {
        BricksRig rig = BricksRig(bricksLevel({"dEEEEEEE", "EEEEEEEE", "........", "........", "........", "........",
                                               "........", "........", ".EEEEEEE"}));
        for (int minute = 0; minute < 30 && rig.count(event::ballReturned) == 0; ++minute) {
            rig.rally(3600);
        }
        QVERIFY(rig.count(event::ballReturned) > 0);
        QCOMPARE(rig.world.lives(), 3);
    }

    void absurdLevelsAndInputsAreSafe() {
        const QByteArrayList rules{
            "{\"balls\": -5, \"ballSpeed\": 0, \"paddleWidth\": -1, \"paddleSpeed\": 0}",
            "{\"balls\": 1e99, \"ballSpeed\": 1e99, \"paddleWidth\": 1e99, \"paddleSpeed\": 1e99}"};
        for (const QByteArray& rule : rules) {
            for (const QSize size : {QSize(1, 1), QSize(maxLevelSide, 1), QSize(1, maxLevelSide), QSize(512, 512)}) {
                Level level = bricksLevel({"."}, {}, rule);
                level.layers = {TileLayer(size, bombTile), TileLayer(size, U'?')};
                level.layers[0].set({size.width() / 2, 1}, U'ж');
                BricksRig rig(level);
                for (Ticks tick = 0; tick < 400; ++tick) {
                    rig.wait(1, Input{.pointer = QPoint(tick % 2 == 0 ? INT_MIN : INT_MAX, 0)}.press(Button::Action));
                    QVERIFY(rig.world.field().rect().contains(rig.world.paddle().rect()));
                    QVERIFY(std::ranges::none_of(
                        rig.world.balls(), [&](const Ball& ball) { return faultOf(rig.world, ball) != nullptr; }));
                }
            }
        }
    }

    /// A new hash means that old replays no longer play as they were recorded.
    void theHashIsPinned() {
        Random random(3);
        const auto simulation = game().start(scattered(random, "..dczv*!E#@", 9), {.seed = 5});
        GameEvents events;
        for (Ticks tick = 0; tick < 3000; ++tick) {
            simulation->step(Input{.pointer = QPoint(tick * 7 % 600, 0)}.press(Button::Action), events);
        }
        QVERIFY(simulation->score() > 0);
        QCOMPARE(toHex(simulation->clone()->hash()), "8635a1261aa5e26b");
    }
};

CELLBLOCK_TEST(BricksPhysicsTest)
#include "BricksPhysicsTest.moc"
