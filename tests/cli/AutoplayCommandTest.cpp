#include "cli/Sandbox.h"
#include "io/LevelFile.h"
#include "support/TestLevels.h"
#include "support/TestRunner.h"

using namespace cellblock::test;

class AutoplayCommandTest : public QObject {
    Q_OBJECT

    Sandbox m_box;

private Q_SLOTS:
    void initTestCase() {
        m_box.write("wall.cblevel",
                    R"({"format": 1, "game": "bricks", "layers": {"tiles": ["..........", ".dddddddd."]}})");
    }

    void reportsTheSameFiguresForTheSameSeed() {
        const QStringList call{"autoplay", "wall.cblevel", "--games", "12", "--json", "--seed"};
        const Ran ran = m_box.run(call + QStringList{"5"});
        QCOMPARE(ran.status, 0);
        QCOMPARE(ran.json().first()["games"], 12);
        QCOMPARE(ran.json().first()["wins"], 12);
        QCOMPARE_GT(ran.json().first()["meanTicks"].toDouble(), 60);
        QCOMPARE(m_box.run(call + QStringList{"5"}).out, ran.out);
        QVERIFY(m_box.run(call + QStringList{"5", "--skill", "0"}).out != ran.out);
    }

    void aMazeWithNoWayOutIsGivenUpAtOnce() {
        const QByteArray ends = R"([{"type": "player", "x": 0, "y": 0}, {"type": "exit", "x": 2, "y": 0}])";
        m_box.write("shut.cblevel", *cellblock::serialiseLevel(makeLevel("maze", {".#."}, ends)));
        const QJsonObject report = m_box.run({"autoplay", "shut.cblevel", "--games", "2", "--json"}).json().value(0);
        QCOMPARE(report["wins"], 0);
        QCOMPARE(report["meanTicks"], 1);
    }

    void namesWhatIsWrongWithACall_data() {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("cause");
        QTest::newRow("games") << QStringList{"wall.cblevel", "--games", "0"} << "--games";
        QTest::newRow("seed") << QStringList{"wall.cblevel", "--seed", "x"} << "--seed";
        QTest::newRow("bot") << QStringList{"wall.cblevel", "--bot", "hal"} << "hal";
        QTest::newRow("no bot") << QStringList{"open.cblevel"} << "has no bot";
    }
    void namesWhatIsWrongWithACall() {
        QFETCH(QStringList, arguments);
        QFETCH(QString, cause);
        const Ran ran = m_box.run(QStringList{"autoplay"} + arguments);
        QCOMPARE(ran.status, 2);
        QVERIFY2(ran.err.contains(cause), qPrintable(ran.err));
    }

    void replayOfAnotherGameIsRefused() {
        QCOMPARE(m_box.run({"check", "wall.cblevel", "--replay", "wall.cbreplay"}).status, 0);
        QCOMPARE(m_box.run({"replay", "wall.cblevel", "wall.cbreplay"}).status, 0);
        QCOMPARE(m_box.run({"replay", "open.cblevel", "wall.cbreplay"}).status, 2);
    }
};

CELLBLOCK_TEST(AutoplayCommandTest)
#include "AutoplayCommandTest.moc"
