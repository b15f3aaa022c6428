#include "io/LevelFile.h"
#include "io/ReplayFile.h"
#include "support/TestRunner.h"

#include <QTest>

using namespace cellblock;

/// The levels and their replays were made by version 0.1.0.
class ReleasedReplaysTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void winWithTheSameHashes_data() {
        QTest::addColumn<QString>("game");
        for (const char* game : {"prison", "bricks", "maze", "snake", "platformer"}) {
            QTest::newRow(game) << game;
        }
    }
    void winWithTheSameHashes() {
        QFETCH(QString, game);
        const QString stem = test::sourcePath("tests/fixtures/replays") + '/' + game;
        const Result<Level> level = loadLevel(stem + ".cblevel");
        const Result<Replay> replay = loadReplay(stem + ".cbreplay");
        QVERIFY(level && replay);
        const Rerun run = rerun(*level, replay->play);
        QCOMPARE(run.end->outcome(), Outcome::Won);
        QCOMPARE(run.replay.level, replay->level);
        QCOMPARE(run.replay.checkpoints, replay->checkpoints);
    }
};

CELLBLOCK_TEST(ReleasedReplaysTest)
#include "ReleasedReplaysTest.moc"
