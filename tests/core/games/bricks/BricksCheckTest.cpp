#include "analysis/Autoplay.h"
#include "core/games/bricks/BricksRig.h"
#include "games/bricks/Picture.h"
#include "support/TestRunner.h"

using namespace cellblock;
using namespace cellblock::bricks;
using namespace cellblock::test;

class BricksCheckTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void verdicts_data() {
        QTest::addColumn<QString>("tiles");
        QTest::addColumn<QString>("bonuses");
        QTest::addColumn<bool>("winnable");
        QTest::newRow("sealed in steel") << "EEE. EdE. EEE. dddd"
                                         << "" << false;
        QTest::newRow("open at the corners only") << ".E.. EdE. .E.. dddd"
                                                  << "" << false;
        QTest::newRow("a bomb at the corner") << ".E.. EdE. .E*. dddd"
                                              << "" << true;
        QTest::newRow("a chain of bombs") << "dEEE E*EE EE*E dddd"
                                          << "" << true;
        QTest::newRow("a bomb beside a wall") << "EEE. EdE. E#E. d*dd"
                                              << "" << false;
        QTest::newRow("an explosive ball") << ".E.. EdE. .Ec. dddd"
                                           << ". . . ****" << true;
        QTest::newRow("walls") << "dddd #### dddd"
                               << "" << false;
        QTest::newRow("walls and energy") << "dddd #@#@ dddd"
                                          << ". . m" << true;
        QTest::newRow("walls and luck") << "dddd #### dddd"
                                        << ". . ?" << true;
        QTest::newRow("energy behind its own wall") << "dddd #### dddd"
                                                    << "mmmm m" << false;
        QTest::newRow("energy under no brick") << "dddd #### .... dddd"
                                               << ". . m" << false;
        QTest::newRow("energy under a grown brick") << "dddd #### .... d!dd"
                                                    << ". . m" << true;
        QTest::newRow("energy set free by a blast") << "dddd #### d### #*dd"
                                                    << ". . m" << true;
        QTest::newRow("steel and energy") << "dddd EEEE dddd"
                                          << ". . m" << false;
    }
    void verdicts() {
        QFETCH(QString, tiles);
        QFETCH(QString, bonuses);
        QFETCH(bool, winnable);
        const Level level = bricksLevel(tiles.split(u' '), bonuses.split(u' '));
        const Report report = checkLevel(level);
        QCOMPARE(report.verdict, winnable ? Verdict::Winnable : Verdict::Unwinnable);
        if (!winnable) {
            QCOMPARE(report.problems.at(0).code, "sealed-brick");
            QCOMPARE(level.tiles().at(*report.problems[0].place), U'd');
        }
    }

    /// Breaking the only brick grows another where nothing reaches, which the proof does not look for.
    void whatIsNeitherWonNorProvedIsUnknown() {
        const Report report = checkLevel(bricksLevel({".EE", "E!E"}));
        QCOMPARE(report.verdict, Verdict::Unknown);
        QVERIFY(!report.hasErrors());
        QVERIFY(report.problems.at(0).place);
    }

    void noBricksIsWonAtOnceWithAWarning() {
        const Report report = checkLevel(bricksLevel({"E#@."}));
        QCOMPARE(report.verdict, Verdict::Winnable);
        QCOMPARE(report.witness->play.inputs.length(), 1);
        QCOMPARE(report.problems.at(0).code, "no-bricks");
    }

    void theSolverStopsWhenAsked() {
        std::stop_source stop;
        stop.request_stop();
        QVERIFY(!game().solve(game().newLevel({14, 18}), stop.get_token()).solution);
    }

    void newLevelsAreWinnable() {
        for (const QSize size : {game().defaultSize, QSize(1, 1), QSize(60, 40)}) {
            QCOMPARE(checkLevel(game().newLevel(size)).verdict, Verdict::Winnable);
        }
    }

    void moreSkillLosesFewerBalls() {
        const auto play = [](int skill) {
            return autoplay(game().newLevel({14, 18}), {&game().bots.front(), skill, 40});
        };
        const AutoplayReport novice = play(0);
        const AutoplayReport middling = play(50);
        const AutoplayReport expert = play(100);
        QCOMPARE(expert.wins(), 40);
        QVERIFY(novice.wins() < middling.wins());
        QVERIFY(expert.meanOf(0) < middling.meanOf(0) && middling.meanOf(0) < novice.meanOf(0));
    }

    void theBotCatchesGoodBonusesAndAvoidsBadOnes() {
        const Level level = bricksLevel({"cccccccccccc", "dddddddddddd"}, {"", "0d0d0d0d0d0d"});
        const auto simulation = game().start(level, {});
        const auto bot = game().bots[0].make(level, {});
        GameEvents events;
        while (simulation->outcome() == Outcome::Unfinished && simulation->ticks() < 36'000) {
            simulation->step(bot->decide(*simulation), events);
        }
        const auto caught = [&](Bonus bonus) {
            return std::ranges::count(events, collectedEvent(bonus, {}).kind, &GameEvent::kind);
        };
        QVERIFY(caught(Bonus::Points20) >= 4);
        QVERIFY(caught(Bonus::Darkness) <= 1);
    }

    void thePathOverlayIsWhereTheBallGoes() {
        const Level level = game().newLevel({14, 18});
        const auto simulation = game().start(level, {});
        const auto bot = game().bots[0].make(level, {});
        GameEvents events;
        while (simulation->ticks() < 40) {
            simulation->step(bot->decide(*simulation), events);
        }
        Frame plan;
        bot->draw(plan, {.overlays = OverlaySet().set(PathOverlay)});
        const std::vector<QPointF> path = std::get<shape::Polyline>(plan.over.at(0)).points;
        QVERIFY(path.size() > 60);
        for (const QPointF point : path) {
            Frame frame;
            simulation->draw(frame, {});
            QCOMPARE(frame.sprites.back().centre, point);
            simulation->step(bot->decide(*simulation), events);
        }
    }
};

CELLBLOCK_TEST(BricksCheckTest)
#include "BricksCheckTest.moc"
