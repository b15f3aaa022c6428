#include "games/snake/Snake.h"
#include "games/snake/Bots.h"
#include "games/snake/Parts.h"
#include "support/TestLevels.h"
#include "support/TestRunner.h"

#include <QTest>

#include <set>

using namespace cellblock;
using namespace cellblock::snake;
using namespace cellblock::test;

namespace {

Level levelOf(const QStringList& rows, const QByteArray& rules = "{}") {
    return makeLevel("snake", rows, R"([{"type": "player", "x": 0, "y": 0}])", rules);
}

Level openBoard(int width, int height, const QByteArray& rules = R"({"speed": 60, "solidTail": true})") {
    return levelOf(QStringList(height, QString(width, u'.')), rules);
}

GameEvents play(Simulation& simulation, const Input& input, Ticks ticks = 1) {
    GameEvents events;
    for (; ticks > 0; --ticks) {
        simulation.step(input, events);
    }
    return events;
}

Input key(Button button) {
    return Input().press(button);
}

void playTo(SnakeSimulation& simulation, Bot&& bot, int length = 10'000) {
    while (simulation.outcome() == Outcome::Unfinished && simulation.length() < length) {
        play(simulation, bot.decide(simulation));
    }
}

} // namespace

class SnakeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void waitsForAKeyAndThenKeepsItsSpeed() {
        SnakeSimulation simulation(openBoard(40, 2, "{}"), {});
        play(simulation, {}, 100);
        play(simulation, key(Button::Left));
        QCOMPARE(simulation.steps(), 0);
        play(simulation, key(Button::Right), 2 * ticksPerSecond);
        QCOMPARE(simulation.body().back(), (Cell{30, 0}));
    }

    void twoQuickTurnsAreBothMade() {
        for (const bool together : {false, true}) {
            SnakeSimulation simulation(openBoard(9, 9, "{}"), {});
            play(simulation, key(Button::Right), 5);
            play(simulation, together ? Input() : key(Button::Down));
            play(simulation, key(Button::Down).press(Button::Left), 7);
            QCOMPARE(simulation.body().back(), (Cell{1, 1}));
        }
    }

    void wallsAndTheEdgeKill() {
        SnakeSimulation walled(levelOf({".#.", "..."}), {});
        SnakeSimulation edged = walled;
        QCOMPARE(play(walled, key(Button::Right)).back().kind, &snake::event::hitWall);
        QCOMPARE(play(edged, key(Button::Up)).back().kind, &snake::event::hitEdge);
        QCOMPARE(walled.outcome(), Outcome::Lost);
        QCOMPARE(edged.outcome(), Outcome::Lost);
    }

    void mayFollowItsTailUnlessThatIsSolid() {
        for (const bool solid : {false, true}) {
            Level level = openBoard(12, 12);
            level.rules.set(snake::property::solidTail, solid);
            SnakeSimulation simulation(level, {.seed = 2});
            playTo(simulation, AStarBot(level, {}), 4);
            QCOMPARE(simulation.score(), 30);
            for (int turn = 0; turn < 4; ++turn) {
                play(simulation, key(buttonOf({-simulation.heading().y, simulation.heading().x})));
            }
            QCOMPARE(simulation.outcome(), solid ? Outcome::Lost : Outcome::Unfinished);
        }
    }

    void applesAppearOnlyOnFreeCellsTheLastToo() {
        const Level level = levelOf({"......", "......", "..##..", "..##.."}, R"({"speed": 60})");
        std::set<Cell> firstApples;
        for (std::uint32_t seed = 0; seed < 120; ++seed) {
            SnakeSimulation simulation(level, {seed});
            firstApples.insert(*simulation.apple());
            PerfectBot bot(level, {});
            while (seed < 10 && simulation.outcome() == Outcome::Unfinished) {
                QVERIFY(simulation.board().floor.test(*simulation.apple()));
                QCOMPARE(std::ranges::count(simulation.body(), *simulation.apple()), 0);
                play(simulation, bot.decide(simulation));
            }
            QCOMPARE(simulation.length(), seed < 10 ? 20 : 1);
        }
        QCOMPARE(firstApples.size(), 19U);
    }

    void thePerfectBotFillsOpenBoardsWithAnEvenSide() {
        for (const QSize size :
             {QSize(2, 2), QSize(2, 5), QSize(3, 4), QSize(7, 2), QSize(8, 8), QSize(10, 7), QSize(5, 6)}) {
            Level level = openBoard(size.width(), size.height());
            for (std::uint32_t seed = 0; seed < 16; ++seed) {
                Random random(seed);
                Entity player = level.entities[0];
                player.cell = {random.below(size.width()), random.below(size.height())};
                player.properties.set(snake::property::face, 90.0 * random.below(4));
                level.entities.put(player);
                SnakeSimulation simulation(level, {seed});
                QVERIFY(PerfectBot(level, {}).caveat().isEmpty());
                playTo(simulation, PerfectBot(level, {}));
                QCOMPARE(simulation.length(), size.width() * size.height());
            }
        }
    }

    void theBotsTakeOverFromEachOther() {
        const Level level = openBoard(10, 10);
        for (std::uint32_t seed = 0; seed < 10; ++seed) {
            SnakeSimulation simulation(level, {seed});
            playTo(simulation, PerfectBot(level, {}), 5);
            playTo(simulation, AStarBot(level, {}), 12);
            playTo(simulation, PerfectBot(level, {}), 60);
            PerfectBot interrupted(level, {});
            play(simulation, interrupted.decide(simulation));
            playTo(simulation, PerfectBot(level, {}));
            QCOMPARE(simulation.outcome(), Outcome::Won);
        }
    }

    void withNoCycleTheBotSaysSoAndDoesItsBest() {
        const Level level = openBoard(7, 7, R"({"targetLength": 35})");
        QVERIFY(!PerfectBot(level, {}).caveat().isEmpty());
        QCOMPARE(checkLevel(level).verdict, Verdict::Winnable);
    }

    void thePlanIsDrawnUpToTheApple() {
        const Level level = openBoard(20, 20);
        const SnakeSimulation simulation(level, {});
        for (const BotKind& kind : game().bots) {
            const auto bot = kind.make(level, {});
            bot->decide(simulation);
            Frame frame;
            bot->draw(frame, {});
            QVERIFY(frame.over.empty());
            bot->draw(frame, {.overlays = 1});
            QCOMPARE(std::get<shape::Polyline>(frame.over.back()).points.back(), simulation.apple()->centre());
        }
    }

    void provesThatThereIsNoRoom() {
        QCOMPARE(checkLevel(levelOf({"...", "#.#"})).verdict, Verdict::Unwinnable);
        Level split = levelOf({"..#.", "..#."});
        QCOMPARE(checkLevel(split).verdict, Verdict::Unwinnable);
        validate(split).at(0).fix->apply(split);
        QCOMPARE(checkLevel(split).verdict, Verdict::Winnable);
    }

    void copesWithAnyBoard() {
        for (std::uint32_t seed = 0; seed < 40; ++seed) {
            Random random(seed);
            Level level = openBoard(random.between(1, 5), random.between(1, 5));
            for (int wall = random.below(4); wall > 0; --wall) {
                level.layers.first().set({random.below(5), random.below(5)}, wallTile);
            }
            const Report report = checkLevel(level);
            QCOMPARE(report.verdict == Verdict::Winnable, report.witness.has_value());
            QVERIFY(report.witness || !report.problems.empty());
        }
    }

    void playsTheSameEverywhere() {
        const Level level = openBoard(8, 8, "{}");
        SnakeSimulation simulation(level, {.seed = 7});
        playTo(simulation, PerfectBot(level, {}));
        QCOMPARE(toHex(simulation.hash()), "b16542eddbdace06");
    }
};

CELLBLOCK_TEST(SnakeTest)
#include "SnakeTest.moc"
