#include "io/SaveFile.h"
#include "core/io/SaveRig.h"
#include "games/Games.h"
#include "io/LevelFile.h"
#include "support/TestRunner.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace cellblock {
namespace {

GameEvents play(Timeline& timeline, const Input& input) {
    timeline.record(input);
    return timeline.advance();
}

bool isOver(const Timeline& timeline) {
    return timeline.simulation().outcome() != Outcome::Unfinished;
}

QByteArray bytesOf(const Timeline& timeline, const SaveOrigin& origin = {}) {
    return *serialiseSavedGame(SavedGame::of(timeline, origin));
}

QString fixturePath(const QString& game) {
    return test::sourcePath(QStringLiteral("tests/fixtures/saves/%1.cbsave").arg(game));
}

QByteArray fixture(const QString& game) {
    return *readFile(fixturePath(game), megabyte);
}

QByteArray withoutChecksum(const QByteArray& bytes) {
    return bytes.trimmed().chopped(1) + ", \"checksum\": null}";
}

/// Plays a game beside a twin that is replaced by a loaded save at random ticks. The bot plays the first ticks.
void playBesideLoadedTwin(const Level& level, std::uint32_t seed, Ticks botTicks, QByteArray& allSaves) {
    Random random(seed, 1);
    test::Masher masher(seed);
    const std::unique_ptr<Bot> bot = level.game->bots.empty() ? nullptr : level.game->bots.front().make(level, {seed});
    Timeline original(level, {{.seed = seed}});
    Timeline twin(level, {{.seed = seed}});
    while (original.now() < 1200 && !isOver(original)) {
        const Input input = bot && original.now() < botTicks ? bot->decide(twin.simulation()) : masher.next();
        QVERIFY(std::ranges::equal(play(original, input), play(twin, input), {}, &GameEvent::kind, &GameEvent::kind));
        QCOMPARE(twin.simulation().hash(), original.simulation().hash());
        if (random.chance(3) || isOver(original)) {
            QCOMPARE(test::looks(twin.simulation()), test::looks(original.simulation()));
            const QByteArray bytes = bytesOf(original);
            QCOMPARE(bytesOf(twin), bytes);
            const Result<SavedGame> loaded = parseSavedGame(bytes);
            QVERIFY2(loaded, qPrintable(loaded.error()));
            twin = loaded->resume();
            QCOMPARE(test::looks(twin.simulation()), test::looks(original.simulation()));
            allSaves += bytes;
        }
    }
    QVERIFY(faithfulReplay(twin.level(), twin.playthrough(), twin.simulation()));
}

/// What the reader lets in must be safe to draw, play and hand to a bot.
void playOn(const SavedGame& saved, std::uint32_t seed) {
    const std::vector<BotKind>& bots = saved.level.game->bots;
    if (!bots.empty() && saved.state->outcome() == Outcome::Unfinished) {
        bots[seed % bots.size()].make(saved.level, {})->decide(*saved.state);
    }
    Timeline timeline = saved.resume();
    test::looks(timeline.simulation());
    test::Masher masher(seed);
    for (int tick = 0; tick < 40; ++tick) {
        play(timeline, masher.next());
    }
    test::looks(timeline.simulation());
}

} // namespace

class SaveFileTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aLoadedGameGoesOnAsTheUnsavedOneDoes() {
        QByteArray saves;
        for (const Game* game : allGames()) {
            for (std::uint32_t seed = 0; seed < 32 && !QTest::currentTestFailed(); ++seed) {
                playBesideLoadedTwin(test::busyLevel(*game), seed, 200 * static_cast<int>(seed % 4), saves);
            }
        }
        // The games above must have been saved at the awkward moments.
        for (const char* field : {"chances", "landing", "corners", "caller", "front", "quietFor", "blocker", "bonus",
                                  "due", "gun", "visible"}) {
            QVERIFY2(saves.contains('"' + QByteArray(field) + '"'), field);
        }
        QVERIFY(saves.contains("\"turns\": [{") && saves.contains("\"shots\": [{") && saves.contains("\"riding\":0"));
    }

    void aSearchGoesOnAfterEveryLoad() {
        const SavedGame searching = *loadSavedGame(fixturePath("prison"));
        for (std::uint32_t seed = 0; seed < 20; ++seed) {
            Timeline original(searching.level, searching.play);
            original.seek(original.length());
            Timeline twin = searching.resume();
            test::Masher masher(seed);
            for (int tick = 0; tick < 600 && !isOver(original); ++tick) {
                const Input input = seed == 0 ? Input() : masher.next();
                play(original, input);
                play(twin, input);
                QCOMPARE(twin.simulation().hash(), original.simulation().hash());
                if (tick % 20 == 0) {
                    twin = parseSavedGame(bytesOf(twin))->resume();
                    QCOMPARE(test::looks(twin.simulation()), test::looks(original.simulation()));
                }
            }
        }
    }

    void aResumedGameRestartsAtTheBeginning() {
        const SavedGame saved = *loadSavedGame(fixturePath("bricks"));
        Timeline timeline = saved.resume();
        const Ticks savedAt = timeline.now();
        QVERIFY(savedAt > 0);
        play(timeline, {});
        timeline.seek(savedAt / 2);
        timeline.seek(savedAt);
        QCOMPARE(timeline.simulation().hash(), saved.state->hash());
        timeline.seek(0);
        timeline.truncate();
        QCOMPARE(timeline.simulation().hash(), Timeline(saved.level, {saved.play.start}).simulation().hash());
        QCOMPARE(timeline.length(), 0);
    }

    void theSnapshotCountsAndNotTheInputs() {
        const Result<SavedGame> saved = parseSavedGame(fixture("maze").trimmed().chopped(1) + ", \"inputs\": []}");
        QVERIFY2(saved, qPrintable(saved.error()));
        QCOMPARE(saved->state->hash(), loadSavedGame(fixturePath("maze"))->state->hash());
        QCOMPARE(saved->play.inputs.length(), saved->state->ticks());
        QVERIFY(!faithfulReplay(saved->level, saved->play, *saved->state));
    }

    void keepsItsOriginAndTellsWhenTheLevelHasChanged() {
        const QTemporaryDir folder;
        Level level = test::busyLevel(*findGame(QStringLiteral("maze")));
        const QString path = folder.filePath("迷宫.cblevel");
        QVERIFY(saveLevel(level, path));
        QVERIFY(saveGame(SavedGame::of(Timeline(level, {}), {path, 0, 120, false}), folder.filePath("a.cbsave")));
        const SavedGame saved = *loadSavedGame(folder.filePath("a.cbsave"));
        QCOMPARE(saved.origin.path, path);
        QVERIFY(saved.origin.scoreBefore == 120 && !saved.origin.ranked);
        QCOMPARE(levelOnDisk(saved), LevelOnDisk::Same);
        level.layers[0].set({3, 1}, emptyTile);
        QVERIFY(saveLevel(level, path));
        QCOMPARE(levelOnDisk(saved), LevelOnDisk::Changed);
        QVERIFY(QFile::remove(path));
        QCOMPARE(levelOnDisk(saved), LevelOnDisk::Gone);
    }

    void anEndlessRunKeepsItsRecipe() {
        const Recipe recipe{findGame(QStringLiteral("maze")), {15, 11}, 7};
        const Result<SavedGame> saved =
            parseSavedGame(bytesOf(Timeline(recipe.make(3), {}), {.index = 3, .endless = recipe}));
        QVERIFY2(saved, qPrintable(saved.error()));
        QCOMPARE(saved->origin.endless.value_or(Recipe{recipe.game, {9, 9}}).make(saved->origin.index + 1),
                 recipe.make(4));
        QCOMPARE(levelOnDisk(*saved), LevelOnDisk::Same);
    }

    void savesOfFormatOneKeepLoading_data() {
        QTest::addColumn<QString>("game");
        for (const char* game : {"prison", "bricks", "maze", "snake", "platformer"}) {
            QTest::newRow(game) << game;
        }
    }
    void savesOfFormatOneKeepLoading() {
        QFETCH(QString, game);
        const QByteArray clean = fixture(game);
        for (const QByteArray& bytes : {clean, "\xef\xbb\xbf" + QByteArray(clean).replace('\n', "\r\n"),
                                        QJsonDocument::fromJson(clean).toJson()}) {
            const Result<SavedGame> saved = parseSavedGame(bytes);
            QVERIFY2(saved, qPrintable(saved.error()));
            QCOMPARE(saved->state->hash(), rerun(saved->level, saved->play).end->hash());
        }
    }

    void anyNumberIsRefusedOrSafe_data() { savesOfFormatOneKeepLoading_data(); }
    void anyNumberIsRefusedOrSafe() {
        QFETCH(QString, game);
        const QByteArray sound = withoutChecksum(fixture(game));
        const QByteArrayList values{"-1", "0", "1", "3", "40", "65535", "5184000", "536870912", "2147483647"};
        std::vector<QRegularExpressionMatch> numbers;
        const QString state = QString::fromLatin1(sound.left(sound.indexOf("\"inputs\"")));
        for (const auto& match : QRegularExpression("-?\\d+").globalMatch(state, sound.indexOf("\"state\""))) {
            numbers.push_back(match);
        }
        Random random(5);
        int accepted = 0;
        constexpr int rounds = 1000;
        for (int round = 0; round < rounds; ++round) {
            const QRegularExpressionMatch& number = numbers[round % numbers.size()];
            const Result<SavedGame> saved =
                parseSavedGame(QByteArray(sound).replace(number.capturedStart(), number.capturedLength(),
                                                         values[random.below(static_cast<int>(values.size()))]));
            if (saved) {
                ++accepted;
                playOn(*saved, random.next());
            }
        }
        QVERIFY(accepted > rounds / 10 && accepted < rounds);
    }

    void refusesWithFilePlaceAndCause_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("pattern");
        QTest::addColumn<QString>("replacement");
        QTest::addColumn<QString>("start");
        const auto row = [](const char* game, const char* pattern, const char* replacement, const char* start) {
            QTest::newRow(start) << game << QString(pattern).replace(u'\'', u'"')
                                 << QString(replacement).replace(u'\'', u'"') << start;
        };
        row("maze", "^{\\s*'format': 1", "{'format': 2", "format: this file has format 2 and needs a newer");
        row("maze", "    'format': 1", "'format': 2", "level.format: this file has format 2");
        row("maze", "}\\s*$", "", "line ");
        row("maze", "'facing': \\d", "'facing': 4", "state.facing: expected a whole number from 0 to 3, found 4");
        row("maze", "'facing': \\d", "'facing': 1000000001",
            "state.facing: expected a whole number from 0 to 3, found 1000000001");
        row("maze", "'facing'", "'facinh'", "state.facing: missing");
        row("maze", "'steps': ", "'steps': 1", "checksum: it does not match");
        row("maze", "'taken': '", "'taken': '0 ", "state.taken: expected ");
        row("maze", "'type': 'player'", "'type': 'coin'", "level: The level has no player");
        row("snake", "'body': '", "'body': '1 1 ", "state.body: the snake is in pieces");
        row("snake", "'body': '[^']*'", "'body': '0'", "state.body: the last cell has no y");
        row("bricks", "'speed':\\d+", "'speed':'fast'", "state.balls[0].speed: expected a number");
        row("platformer", "'riding':-?\\d", "'riding':1", "state.hero.riding: expected a whole number from -1 to 0");
        row("prison", "'guards': \\[", "'guards': [{},", "state.guards: expected 2 entries, found 3");
        row("prison", "'lying':'", "'lying':'2147483647 0 ", "state.stones.lying: expected a whole number");
        row("prison", "'chances':'[^']*'", "'chances':'9*1225'", "state.searches.parties[0].chances: the chances");
    }
    void refusesWithFilePlaceAndCause() {
        QFETCH(QString, game);
        QFETCH(QString, pattern);
        QFETCH(QString, replacement);
        QFETCH(QString, start);
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.cbsave");
        QVERIFY(writeFile(path,
                          QString::fromUtf8(fixture(game)).replace(QRegularExpression(pattern), replacement).toUtf8()));
        const QString expected = failureIn(path, start).message;
        QCOMPARE(loadSavedGame(path).error().left(expected.size()), expected);
    }

    void refusesAHugeFile() {
        const QTemporaryDir folder;
        QFile file(folder.filePath("a.cbsave"));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.resize(129 * megabyte));
        QVERIFY(loadSavedGame(file.fileName()).error().contains("limit of 128 MB"));
    }
};
CELLBLOCK_TEST(SaveFileTest)

} // namespace cellblock

#include "SaveFileTest.moc"
