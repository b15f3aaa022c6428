#include "analysis/Autoplay.h"
#include "games/platformer/Parts.h"
#include "games/snake/Parts.h"
#include "io/LevelFile.h"
#include "io/PackFile.h"
#include "model/CommonProperties.h"
#include "support/TestRunner.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>

using namespace cellblock;
using namespace cellblock::test;

namespace {

QDir folderOf(const QString& game) {
    return {sourcePath("levels/" + game)};
}

QStringList campaignPaths(const QString& game) {
    return *levelPathsIn(folderOf(game).filePath("campaign.cbpack"));
}

void addLevelRows(const QStringList& games) {
    QTest::addColumn<QString>("path");
    for (const QString& game : games) {
        for (const QString& path : campaignPaths(game)) {
            QTest::newRow(qPrintable(game + '/' + QFileInfo(path).baseName())) << path;
        }
    }
}

AutoplayReport playByBot(const Level& level, int skill = BotOptions::fullSkill, int games = 1) {
    return autoplay(level, {&level.game->bots.front(), skill, games, defaultStart(level).seed});
}

// The figures of docs/development/campaigns.md.

double ballsLostPerMinute(const Level& level) {
    const AutoplayReport novice = playByBot(level, 10, 4);
    return novice.meanOf(0) * 60 * ticksPerSecond / novice.meanTicks();
}

double routeTicks(const Level& level) {
    return playByBot(level).meanTicks();
}

double speedTimesShareToFill(const Level& level) {
    std::ptrdiff_t floor = 0;
    for (int y = 0; y < level.size().height(); ++y) {
        floor += std::ranges::count(level.tiles().row(y), emptyTile);
    }
    return level.rules.get(snake::property::speed) * level.rules.get(snake::property::targetLength) /
           static_cast<double>(floor);
}

/// Beds of spikes, pits, saws and moving platforms.
double hazards(const Level& level) {
    const auto kills = [&](Cell cell) {
        const Tile tile = level.tiles().at(cell, platformer::groundTile);
        return tile == platformer::spikesTile || (tile == emptyTile && cell.y == level.size().height() - 1);
    };
    std::ptrdiff_t count =
        std::ranges::count_if(level.entities, [](const Entity& entity) { return entity.type->route() != nullptr; });
    for (int y = 0; y < level.size().height(); ++y) {
        for (int x = 0; x < level.size().width(); ++x) {
            count += kills({x, y}) && !kills({x - 1, y}) ? 1 : 0;
        }
    }
    return static_cast<double>(count);
}

/// `figure` is summed over `stage` levels at a time, so that a stage may hold a rest or a peak.
void verifyRising(const QString& game, double (*figure)(const Level&), int stage = 1) {
    const QStringList paths = campaignPaths(game);
    QCOMPARE(paths.size() % stage, 0);
    std::vector<double> sums(paths.size() / stage);
    for (qsizetype index = 0; index < paths.size(); ++index) {
        sums[index / stage] += figure(*loadLevel(paths[index]));
    }
    const auto dip = std::ranges::is_sorted_until(sums);
    QVERIFY2(dip == sums.end(), qPrintable("Easier from " + paths.value((dip - sums.begin()) * stage)));
    QVERIFY(sums.back() > 2 * sums.front());
}

} // namespace

class CampaignsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void packsAreComplete_data() {
        QTest::addColumn<int>("leastLevels");
        QTest::newRow("prison") << 12;
        QTest::newRow("bricks") << 16;
        QTest::newRow("maze") << 6;
        QTest::newRow("snake") << 6;
        QTest::newRow("platformer") << 8;
    }

    void packsAreComplete() {
        QFETCH(const int, leastLevels);
        const QDir folder = folderOf(QTest::currentDataTag());
        const Pack campaign = *loadPack(folder.filePath("campaign.cbpack"));
        QVERIFY(campaign.levels.size() >= leastLevels);
        QVERIFY(campaign.about.get(pack::unlockInOrder));

        // So the tests of the campaign's levels cover every file, and with that every other pack.
        const QStringList files = folder.entryList({"*.cblevel"});
        QVERIFY(std::ranges::is_permutation(campaign.levels, files));
        for (const QString& name : folder.entryList({"*.cbpack"})) {
            const Pack each = *loadPack(folder.filePath(name));
            for (const auto* text : {&pack::title, &pack::opening, &pack::ending}) {
                QVERIFY2(!each.about.get(*text).isEmpty(), qPrintable(name));
            }
            QVERIFY(std::ranges::all_of(each.levels, [&](const QString& level) { return files.contains(level); }));
        }
    }

    void levelsAreCleanAndWonWithinPar_data() { addLevelRows({"prison", "bricks", "maze", "snake", "platformer"}); }

    void levelsAreCleanAndWonWithinPar() {
        QFETCH(const QString, path);
        const Result<Level> level = loadLevel(path);
        QVERIFY2(level, qPrintable(level.error()));
        QCOMPARE(*serialiseLevel(*level), *readFile(path, maxLevelBytes));
        QVERIFY(!level->about.get(common::title).isEmpty());
        QVERIFY(!level->about.get(common::briefing).isEmpty());

        const Report report = checkLevel(*level);
        QCOMPARE(report.verdict, Verdict::Winnable);
        QVERIFY2(report.problems.empty(), qPrintable(report.problems.empty() ? "" : report.problems.front().message));
        QVERIFY(report.marks.empty());
        QVERIFY(report.witness->checkpoints.back().tick <= toTicks(level->about.get(common::par)));
    }

    void everyCoinCanBeReached_data() { addLevelRows({"maze", "platformer"}); }

    /// An exit is touched just as a coin is, so the bot reaches the coin if it wins with the exit there.
    void everyCoinCanBeReached() {
        QFETCH(const QString, path);
        const Level level = *loadLevel(path);
        const auto exit = std::ranges::find_if(level.entities,
                                               [](const Entity& each) { return qstrcmp(each.type->key, "exit") == 0; });
        for (const Entity& coin : level.entities) {
            if (QLatin1String(coin.type->key).endsWith(u"coin")) {
                Level moved = level;
                moved.entities.put({.type = exit->type, .cell = coin.cell, .id = exit->id});
                QVERIFY2(playByBot(moved).wins() == 1, qPrintable(coin.displayName()));
            }
        }
    }

    void bricksGetHarder() { verifyRising("bricks", ballsLostPerMinute, 5); }
    void mazesGetHarder() { verifyRising("maze", routeTicks); }
    void snakeGetsHarder() { verifyRising("snake", speedTimesShareToFill); }
    void platformerGetsHarder() { verifyRising("platformer", hazards); }
};

CELLBLOCK_TEST(CampaignsTest)
#include "CampaignsTest.moc"
