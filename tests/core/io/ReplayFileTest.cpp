#include "io/ReplayFile.h"
#include "games/Games.h"
#include "io/LevelFile.h"
#include "support/TestRunner.h"

namespace cellblock {

class ReplayFileTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsBackEqual() {
        for (std::uint32_t seed = 0; seed < 50; ++seed) {
            Random random(seed);
            Replay replay{.game = allGames().front(), .level = scramble(seed)};
            replay.play.start.seed = random.next();
            if (random.chance(50)) {
                replay.play.start.at = Cell{random.below(maxLevelSide), random.below(maxLevelSide)};
            }
            for (int count = random.below(20); count > 0; --count) {
                Input input{.buttons = static_cast<std::uint8_t>(random.below(64))};
                if (random.chance(50)) {
                    input.pointer = QPoint{random.between(-999, 999), random.between(-999, 999)};
                }
                replay.play.inputs.append(input, random.between(1, 500));
                replay.checkpoints.push_back({replay.play.inputs.length(), random.state()});
            }
            const Result<Replay> read = parseReplay(serialiseReplay(replay));
            QVERIFY2(read && *read == replay, qPrintable(read.error()));
        }
    }

    /// Made by version 0.1.0, in a level whose healing bricks are destroyed and grown over.
    void aReleasedReplayKeepsItsHashes() {
        const Result<Level> level = loadLevel(test::sourcePath("tests/fixtures/replays/healing.cblevel"));
        const Result<Replay> replay = loadReplay(test::sourcePath("tests/fixtures/replays/healing.cbreplay"));
        QVERIFY(level && replay);
        QCOMPARE(rerun(*level, replay->play).replay.checkpoints, replay->checkpoints);
    }

    void typedInputsMayHaveSignsAndSpareSpaces() {
        const QByteArray sound = serialiseReplay({.game = allGames().front()}).trimmed().chopped(1);
        const Result<Replay> replay = parseReplay(sound + R"(, "inputs": [" 3  16 +64 -5 "]})");
        QVERIFY2(replay, qPrintable(replay.error()));
        QCOMPARE(replay->play.inputs.length(), 3);
        QVERIFY((replay->play.inputs.at(2) == Input{16, QPoint(64, -5)}));
    }

    void refusesWithPlaceAndCause_data() {
        QTest::addColumn<QByteArray>("member");
        QTest::addColumn<QString>("start");
        const auto row = [](const char* member, const char* start) {
            QTest::newRow(member) << QByteArray(member) << QString(start);
        };
        row(R"("format": 2)", "format: this file has format 2");
        row(R"("level": "xyz")", "level: expected 16 hexadecimal digits");
        row(R"("seed": 4294967296)", "seed: expected a whole number");
        row(R"("start": {"x": -1, "y": 0})", "start.x: expected a whole number");
        row(R"("inputs": ["1 0", "0 0"])", "inputs[1]: expected a number of ticks");
        row(R"("inputs": ["1 256"])", "inputs[0]: expected a number of ticks");
        row(R"("inputs": ["1 0 5"])", "inputs[0]: expected a number of ticks");
        row(R"("inputs": ["1 left"])", "inputs[0]: expected a number of ticks");
        row(R"("inputs": ["5184000 0", "2147483647 1"])", "inputs[1]: the inputs last longer than the limit");
        row(R"("checkpoints": [{"tick": 1}])", "checkpoints[0].hash: missing");
    }
    void refusesWithPlaceAndCause() {
        QFETCH(QByteArray, member);
        QFETCH(QString, start);
        // Of two equal keys, the later counts.
        const QByteArray sound = serialiseReplay({.game = allGames().front()}).trimmed().chopped(1);
        QCOMPARE(parseReplay(sound + ',' + member + '}').error().left(start.size()), start);
    }
};
CELLBLOCK_TEST(ReplayFileTest)

} // namespace cellblock

#include "ReplayFileTest.moc"
