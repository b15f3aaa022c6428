#include "core/games/prison/PrisonRig.h"
#include "io/LevelFile.h"
#include "support/TestRunner.h"

using namespace cellblock;
using namespace cellblock::prison;
using namespace cellblock::test;

class PrisonLevelsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data() {
        QTest::addColumn<QString>("path");
        for (const char* name : {"01-classic", "02-laundry-day", "03-the-yard"}) {
            QTest::newRow(name) << sourcePath(QString("levels/prison/%1.cblevel").arg(name));
        }
    }

    void isCleanAndSavesToTheSameBytes() {
        QFETCH_GLOBAL(QString, path);
        const Result<Level> level = loadLevel(path);
        QVERIFY2(level, qPrintable(level.error()));
        QCOMPARE(*serialiseLevel(*level), *readFile(path, maxLevelBytes));
        QVERIFY(!level->about.get(common::title).isEmpty() && !level->about.get(common::briefing).isEmpty());
        QVERIFY(validate(*level).empty());
        QVERIFY(!checkLevel(*level).hasErrors());
    }

    void theStartIsSafe() {
        QFETCH_GLOBAL(QString, path);
        const Level level = *loadLevel(path);
        PrisonRig rig(level, defaultStart(level));
        rig.wait(120 * ticksPerSecond);
        QCOMPARE(rig.game.seenTicks(), 0);
    }

    void aPersonCanEscapeUnseen() {
        QFETCH_GLOBAL(QString, path);
        const Level level = *loadLevel(path);
        const Report report = checkLevel(level);
        QCOMPARE(report.verdict, Verdict::Winnable);
        QVERIFY(report.slack.value_or(ticksPerSecond) >= toTicks(0.45));
        const Rerun run = rerun(level, report.witness->play);
        QCOMPARE(run.end->outcome(), Outcome::Won);
        QCOMPARE(run.end->statistics().front().value, 0);
    }
};

CELLBLOCK_TEST(PrisonLevelsTest)
#include "PrisonLevelsTest.moc"
