#include "games/Games.h"
#include "io/JsonReader.h"
#include "io/LevelFile.h"
#include "model/CommonProperties.h"
#include "support/TestLevels.h"
#include "support/TestRunner.h"

#include <QStringEncoder>
#include <QTemporaryDir>

namespace cellblock {
namespace {

QByteArray withTiles(const QByteArray& tiles) {
    return R"({"format": 1, "game": "prison", "layers": {"tiles": )" + tiles + "}}";
}

QByteArray withMember(const QByteArray& member) {
    return withTiles(R"(["."])").chopped(1) + ",\n" + member + '}';
}

QByteArray listOf(const QByteArray& element, qsizetype count) {
    return '[' + (element + ',').repeated(count).chopped(1) + ']';
}

} // namespace

class LevelRefusalTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void namesFilePlaceAndCause_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("start");
        const auto row = [](const char* name, const QByteArray& bytes, const char* start) {
            QTest::newRow(name) << bytes << QString(start);
        };
        const auto guard = [](const QByteArray& members) {
            return withMember(R"("entities": [{"type": "exit"}, {"type": "guard", )" + members + "}]");
        };
        row("empty", "", "the file is empty");
        row("cut short", withMember(R"("a": [1)").chopped(1), "line 2, column 7: broken JSON");
        row("stray word", withMember(R"("é": x)"), "line 2, column 6: broken JSON");
        row("Latin-1", withMember("\"title\": \"caf\xe9 noir\""), "line 2, column 14: the file is not UTF-8");
        row("UTF-16", QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(u"{}"),
            "line 1, column 1: the file is not UTF-8");
        row("too deep", withMember(R"("a": )" + QByteArray(5000, '[')), "line 2, column");
        row("a list", "[1]", "expected an object, found a list");
        row("no format", "{}", "format: missing; expected a number");
        row("newer format", R"({"format": 2})", "format: this file has format 2 and needs a newer Cellblock");
        row("format 0", R"({"format": 0})", "format: expected a whole number");
        row("no game", R"({"format": 1})", "game: missing");
        row("unknown game", R"({"format": 1, "game": "chess"})", "game: there is no game \"chess\"; the games are: ");
        row("no layers", R"({"format": 1, "game": "prison"})", "layers: missing");
        row("no tiles", R"({"format": 1, "game": "prison", "layers": {}})", "layers.tiles: missing");
        row("no rows", withTiles("[]"), "layers.tiles: there are 0 rows");
        row("empty row", withTiles(R"([""])"), "layers.tiles[0]: this row has 0 cells");
        row("ragged", withTiles(R"(["..", "."])"), "layers.tiles[1]: this row has 1 cells, but the first row has 2");
        row("number for a row", withTiles("[1]"), "layers.tiles[0]: expected text, found a number");
        row("text for a seed", withMember(R"("seed": "7")"), "seed: expected a number, found the text \"7\"");
        row("list for rules", withMember(R"("rules": [])"), "rules: expected an object, found a list");
        row("object for entities", withMember(R"("entities": {})"), "entities: expected a list");
        row("no type", withMember(R"("entities": [{}])"), "entities[0].type: missing");
        row("text for x", guard(R"("x": "a")"), "entities[1].x: expected a number");
        row("number for an option", guard(R"("mode": 1)"), "entities[1].mode: expected text");
        row("waypoint", guard(R"("patrol": [{"wait": true}])"), "entities[1].patrol[0].wait: expected a number");
        row("too wide", withTiles(listOf('"' + QByteArray(4097, '.') + '"', 1)),
            "layers.tiles[0]: this row has 4097 cells; the limit");
        row("too high", withTiles(listOf(R"(".")", 4097)), "layers.tiles: there are 4097 rows; the limit");
        row("too many entities", withMember(R"("entities": )" + listOf("0", maxEntities + 1)),
            "entities: there are 100");
        row("too many lists", withMember(R"("a": )" + listOf("[]", maxJsonContainers)),
            "the file has more than the limit");
    }
    void namesFilePlaceAndCause() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, start);
        const QTemporaryDir folder;
        const QString path = folder.filePath("bad.cblevel");
        QVERIFY(writeFile(path, bytes));
        const QString expected = path + ": " + start;
        QCOMPARE(loadLevel(path).error().left(expected.size()), expected);
    }

    void readsAndWritesUpToTheLimits() {
        for (const QSize size : {QSize(maxLevelSide, 1), QSize(1, maxLevelSide)}) {
            QVERIFY(parseLevel(*serialiseLevel(Level::blank(*allGames().front(), size))));
        }
        Result<Level> level = parseLevel(withMember(R"("entities": )" + listOf(R"({"type": "exit"})", maxEntities)));
        QVERIFY(level && serialiseLevel(*level));
        level->entities.add(level->entities[0]);
        QVERIFY(serialiseLevel(*level).error().contains("entities"));
    }

    void bracketsInTextAreNotLists() {
        QVERIFY(parseLevel(withMember(R"("title": "\")" + QByteArray(maxJsonContainers + 1, '[') + '"')));
    }

    void neverWritesTooManyLists() {
        // At the reader's limit; the writer then adds the rules and the entities.
        const Result<Level> level = parseLevel(withMember(R"("a": )" + listOf("[]", maxJsonContainers - 4)));
        QCOMPARE(level.error(), QString());
        QVERIFY(serialiseLevel(*level).error().contains("lists and objects"));
    }

    void neverWritesTooLargeALevel() {
        QVERIFY(!serialiseLevel(Level::blank(*allGames().front(), {maxLevelSide + 1, 1})));
        Level level = test::makeLevel("prison", {"."});
        level.about.set(common::briefing, QString(maxLevelBytes / 3 + 1, u'墙'));
        QVERIFY(serialiseLevel(level).error().contains("40 MB"));
    }
};
CELLBLOCK_TEST(LevelRefusalTest)

} // namespace cellblock

#include "LevelRefusalTest.moc"
