#include "cli/Sandbox.h"
#include "io/GameFile.h"
#include "io/LevelFile.h"
#include "support/StandInPlayers.h"
#include "support/TestLevels.h"
#include "support/TestRunner.h"

#include <QImage>
#include <QProcess>
#include <QRegularExpression>

namespace cellblock::test {
namespace {

void writePack(const Sandbox& box, const QStringList& levels) {
    box.write("p.cbpack",
              "{\"format\": 1, \"title\": \"Night\", \"levels\": [\"" + levels.join("\", \"").toUtf8() + "\"]}");
}

ExportedGame gameIn(const QByteArray& file) {
    return parseGame(file)->value_or(ExportedGame());
}

} // namespace

class ExportCommandTest : public QObject {
    Q_OBJECT

    StandInPlayers m_players;

private Q_SLOTS:
    void aPackBecomesAProgramThatRunsThePlayer() {
        const Sandbox box;
        const QTemporaryDir elsewhere;
        QVERIFY(writeFile(elsewhere.filePath("far.cblevel"), box.read("open.cblevel")));
        writePack(box, {"open.cblevel", elsewhere.filePath("far.cblevel")});
        const QString out = elsewhere.filePath("my game");
        const Ran ran = box.run({"export", "p.cbpack", out});
        QCOMPARE(ran.err, "");
        QCOMPARE(ran.status, 0);
        const QByteArray file = *readFile(out, maxGameBytes);
        const ExportedGame game = gameIn(file);
        QCOMPARE(game.about.get(pack::title), "Night");
        QCOMPARE(game.licences, "Licences for Linux");
        QCOMPARE(game.levels.size(), 2);
        QCOMPARE(parseLevel(game.levels[1])->titleOr({}), "far");
        QCOMPARE(parseLevel(game.levels[1])->fingerprint(), parseLevel(box.read("open.cblevel"))->fingerprint());

        QVERIFY(QFile::resize(out, file.size() - 100));
        QProcess player;
        player.setEnvironment({"QT_QPA_PLATFORM=offscreen", "CELLBLOCK_SOUND=off", "HOME=" + elsewhere.path(),
                               "XDG_RUNTIME_DIR=" + elsewhere.path()});
        player.start(out);
        QByteArray said;
        QTRY_VERIFY_WITH_TIMEOUT(said.append(player.readAllStandardError()).contains("my game: this game is damaged"),
                                 30'000);
        player.kill();
        player.waitForFinished();
    }

    void anExeIsForWindowsAndShowsTheIcon() {
        const Sandbox box;
        box.write("i.svg",
                  "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 2 2'>"
                  "<rect width='2' height='1' fill='red'/><rect y='1' width='2' height='1' fill='blue'/></svg>");
        QCOMPARE(box.run({"export", "open.cblevel", "g.EXE", "--title", "夜班", "--icon", "i.svg"}).status, 0);
        const QByteArray file = box.read("g.EXE");
        const ExportedGame game = gameIn(file);
        QCOMPARE(game.about.get(pack::title), "夜班");
        QVERIFY(!game.about.has(pack::icon));
        QCOMPARE(game.licences, "Licences for Windows");
        QCOMPARE(QImage::fromData(game.icon).pixelColor(9, 9), QColor(Qt::red));
        QCOMPARE(file.mid(StandInPlayers::iconOffset, 4).toHex(), "ff0000ff"); // The bottom row's blue comes first.
    }

    void doubtfulLevelsAreListedFirstAndStillExported() {
        const Sandbox box;
        writePack(box, {"open.cblevel", "sealed.cblevel"});
        const Ran ran = box.run({"export", "p.cbpack", "game"});
        QCOMPARE(ran.status, 1);
        QVERIFY(ran.out.startsWith("sealed.cblevel: cannot be won: "));
        QCOMPARE(gameIn(box.read("game")).levels.size(), 2);
    }

    void aDoubtfulLevelIsListedWithTheCauseNotItsFirstError() {
        const Sandbox box;
        const auto write = [&](const char* name, const char* row, const QByteArray& more) {
            const QByteArray start = R"([{"type": "dragon", "x": 0, "y": 0}, {"type": "player", "x": 0, "y": 0})";
            box.write(name, *serialiseLevel(makeLevel("prison", {row}, start + more + ']')));
        };
        const QByteArray exit = R"(, {"type": "exit", "x": 4, "y": 0})";
        write("walled.cblevel", "..#..", exit);
        write("endless.cblevel", ".....", "");
        write("filmed.cblevel", ".....", exit + R"(, {"type": "camera", "x": 3, "y": 0, "fov": 360})");
        write("odd.cblevel", ".....", exit);
        writePack(box, {"walled.cblevel", "endless.cblevel", "filmed.cblevel", "odd.cblevel"});
        const QStringList lines = box.run({"export", "p.cbpack", "game"}).out.split(u'\n');
        QVERIFY(lines.value(0).contains("cannot be won: Exit at 4,0"));
        QVERIFY(lines.value(1).contains("cannot be won: The level has no exit"));
        QVERIFY(lines.value(2).contains(QRegularExpression("not shown winnable: .*Camera")));
        QVERIFY(lines.value(3).contains(QRegularExpression("has an error: .*dragon")));
    }

    void unplayableLevelsAreAllNamedAndStopTheExport() {
        const Sandbox box;
        box.write("empty.cblevel", *serialiseLevel(makeLevel("prison", {"..."})));
        box.write("game", "old");
        writePack(box, {"broken.cblevel", "open.cblevel", "gone.cblevel", "empty.cblevel"});
        const Ran ran = box.run({"export", "p.cbpack", "game"});
        QCOMPARE(ran.status, 2);
        QVERIFY(ran.err.contains("broken.cblevel") && ran.err.contains("gone.cblevel") &&
                ran.err.contains("empty.cblevel"));
        QCOMPARE(box.read("game"), "old");
    }

    void wrongCallsWriteNothing_data() {
        QTest::addColumn<QStringList>("rest");
        QTest::addColumn<QString>("message");
        QTest::newRow("the pack") << QStringList{"p.cbpack"} << "take the place";
        QTest::newRow("a level") << QStringList{"./plain"} << "take the place";
        QTest::newRow("the player") << QStringList{m_players.path("cellblock-player")} << "take the place";
        QTest::newRow("a folder") << QStringList{"."} << "is a folder";
        QTest::newRow("no folder") << QStringList{"no/game"} << "does not exist";
        QTest::newRow("target") << QStringList{"game", "--target", "mac"} << "linux or windows";
        QTest::newRow("icon") << QStringList{"game", "--icon", "open.cblevel"} << "PNG or SVG";
    }
    void wrongCallsWriteNothing() {
        QFETCH(QStringList, rest);
        QFETCH(QString, message);
        const Sandbox box;
        box.write("plain", box.read("open.cblevel"));
        writePack(box, {"plain"});
        const QByteArray before = box.read(rest.first());
        const Ran ran = box.run(QStringList{"export", "p.cbpack"} + rest);
        QCOMPARE(ran.status, 2);
        QVERIFY2(ran.err.contains(message), qPrintable(ran.err));
        QCOMPARE(box.read(rest.first()), before);
    }

    void aMissingPlayerIsNamed() {
        QVERIFY(QFile::remove(m_players.path("cellblock-player.exe")));
        const Ran ran = Sandbox().run({"export", "open.cblevel", "game", "--target", "windows"});
        QCOMPARE(ran.status, 2);
        QVERIFY(ran.err.contains("player for Windows is not installed"));
    }
};
CELLBLOCK_TEST(ExportCommandTest)

} // namespace cellblock::test

#include "ExportCommandTest.moc"
