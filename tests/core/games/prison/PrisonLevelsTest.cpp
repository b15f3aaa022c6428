#include "core/games/prison/PrisonRig.h"
#include "games/prison/Tiles.h"
#include "io/LevelFile.h"
#include "io/PackFile.h"
#include "model/Floor.h"
#include "support/TestRunner.h"

#include <QFileInfo>

#include <algorithm>
#include <array>
#include <vector>

using namespace cellblock;
using namespace cellblock::prison;
using namespace cellblock::test;

namespace {

QStringList campaign() {
    return *levelPathsIn(sourcePath("levels/prison/campaign.cbpack"));
}

Level shipped(const QString& name) {
    return *loadLevel(sourcePath("levels/prison/" + name + ".cblevel"));
}

Ticks routeTicks(const Report& report) {
    return report.witness->checkpoints.back().tick;
}

template <typename Test>
Level withPlainFloor(Level level, Test replaces) {
    for (int y = 0; y < level.size().height(); ++y) {
        std::ranges::replace_if(level.layers.first().editRow(y), replaces, emptyTile);
    }
    return level;
}

void addEveryLevel() {
    QTest::addColumn<QString>("path");
    for (const QString& path : campaign()) {
        QTest::newRow(qPrintable(QFileInfo(path).baseName())) << path;
    }
}

} // namespace

class PrisonLevelsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void isCleanAndSavesToTheSameBytes_data() { addEveryLevel(); }
    void isCleanAndSavesToTheSameBytes() {
        QFETCH(QString, path);
        const Result<Level> level = loadLevel(path);
        QVERIFY2(level, qPrintable(level.error()));
        QCOMPARE(*serialiseLevel(*level), *readFile(path, maxLevelBytes));
        for (const auto* text : {&common::title, &common::briefing, &common::ending}) {
            QVERIFY(!level->about.get(*text).isEmpty());
        }
        QVERIFY(checkLevel(*level).problems.empty());
    }

    void theStartIsSafe_data() { addEveryLevel(); }
    void theStartIsSafe() {
        QFETCH(QString, path);
        const Level level = *loadLevel(path);
        PrisonRig rig(level, defaultStart(level));
        rig.wait(120 * ticksPerSecond);
        QCOMPARE(rig.game.seenTicks(), 0);
    }

    void aPersonCanEscapeUnseenWithinPar_data() { addEveryLevel(); }
    void aPersonCanEscapeUnseenWithinPar() {
        QFETCH(QString, path);
        const Level level = *loadLevel(path);
        const Report report = checkLevel(level);
        QCOMPARE(report.verdict, Verdict::Winnable);
        QVERIFY(report.slack.value_or(ticksPerSecond) >= toTicks(0.45));
        const Rerun run = rerun(level, report.witness->play);
        QCOMPARE(run.end->outcome(), Outcome::Won);
        QCOMPARE(run.end->statistics().front().value, 0);
        const double margin = level.about.get(common::par) * ticksPerSecond / routeTicks(report);
        QVERIFY2(margin >= 1.3 && margin <= 2, qPrintable(QString::number(margin)));
    }

    /// By thirds, since a level that brings in a new idea may be easier than the one before it.
    void routesGrowAndSlackShrinks() {
        const QStringList paths = campaign();
        QVERIFY(paths.size() >= 12);
        std::array<Ticks, 3> routes{};
        std::array<Ticks, 3> slacks{};
        const qsizetype each = paths.size() / 3;
        for (qsizetype index = 0; index < 3 * each; ++index) {
            const Report report = checkLevel(*loadLevel(paths[index]));
            QVERIFY(report.witness);
            routes.at(index / each) += routeTicks(report);
            slacks.at(index / each) += report.slack.value_or(2 * ticksPerSecond);
        }
        QVERIFY(routes[0] < routes[1] && routes[1] < routes[2]);
        QVERIFY(slacks[0] > slacks[1] && slacks[1] > slacks[2]);
    }

    void floorLooksChangeNothing_data() { addEveryLevel(); }
    void floorLooksChangeNothing() {
        QFETCH(QString, path);
        const Level level = *loadLevel(path);
        const Level plain = withPlainFloor(level, [&](Tile tile) { return isFloor(level.game->layers.front(), tile); });
        QVERIFY(checkLevel(level).witness->play == checkLevel(plain).witness->play);
    }

    void theLinenCorridorNeedsItsCarts() {
        const Report bare =
            checkLevel(withPlainFloor(shipped("linen-corridor"), [](Tile tile) { return tile == hidingTile; }));
        QVERIFY(!bare.witness || bare.slack.value_or(ticksPerSecond) < toTicks(0.45));
    }

    void stonesHalveTheTimeInTheWorkshop() {
        const Level level = shipped("workshop");
        PrisonRig rig(level, defaultStart(level));
        const std::vector<std::pair<std::string_view, Ticks>> moves{
            {"R", 13}, {"D", 13}, {"U", 13}, {"", 60},  {"R", 40}, {"U", 27}, {"R", 107}, {"D", 13},
            {"A", 1},  {"U", 13}, {"R", 27}, {"", 130}, {"R", 40}, {"D", 53}, {"R", 40},  {"A", 1},
            {"L", 13}, {"D", 13}, {"", 130}, {"D", 40}, {"R", 53}, {"", 1},   {"D", 40},  {"L", 240}};
        for (const auto& [keys, ticks] : moves) {
            rig.hold(keys, ticks);
        }
        QCOMPARE(rig.game.outcome(), Outcome::Won);
        QCOMPARE(rig.game.seenTicks(), 0);
        QVERIFY(2 * rig.game.ticks() < routeTicks(checkLevel(level)));
    }

    void theShowersHearRunningButNotWalking() {
        const Level level = shipped("showers");
        for (const bool runs : {false, true}) {
            PrisonRig rig(level, defaultStart(level));
            rig.hold(runs ? "RS" : "R", ticksPerSecond + 20);
            rig.wait(ticksPerSecond / 2);
            QCOMPARE(rig.guard().state() != Guard::State::Patrol, runs);
        }
    }
};

CELLBLOCK_TEST(PrisonLevelsTest)
#include "PrisonLevelsTest.moc"
