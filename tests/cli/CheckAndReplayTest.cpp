#include "cli/Sandbox.h"
#include "io/ReplayFile.h"
#include "support/TestRunner.h"

#include <QJsonArray>

namespace cellblock::test {
namespace {

/// Has the solver win `open`, lets `edit` change that replay, and plays it on `level`.
Ran replayOn(const QString& level, void (*edit)(Replay&) = nullptr) {
    const Sandbox box;
    box.run({"check", "open.cblevel", "--replay", "win.cbreplay"});
    if (Result<Replay> replay = parseReplay(box.read("win.cbreplay")); replay && edit != nullptr) {
        edit(*replay);
        box.write("win.cbreplay", serialiseReplay(*replay));
    }
    return box.run({"replay", level, "win.cbreplay", "--json"});
}

} // namespace

class CheckAndReplayTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void reportsAWinnableLevel() {
        const Ran ran = Sandbox().run({"check", "--json", "open.cblevel"});
        QCOMPARE(ran.status, 0);
        QJsonObject report = ran.json().value(0);
        QVERIFY(report.take(u"solveMs").isDouble());
        QCOMPARE(report, QJsonObject({{"file", "open.cblevel"},
                                      {"game", "prison"},
                                      {"width", 9},
                                      {"height", 3},
                                      {"verdict", "winnable"},
                                      {"by", "solver"},
                                      {"slackTicks", QJsonValue()},
                                      {"problems", QJsonArray()}}));
    }

    void reportsAnUnwinnableLevel() {
        const Sandbox box;
        const Ran ran = box.run({"check", "sealed.cblevel", "--json", "--replay", "a.cbreplay"});
        QCOMPARE(ran.status, 1);
        QVERIFY(ran.err.contains("no replay was saved") && box.read("a.cbreplay").isEmpty());
        const QJsonObject report = ran.json().value(0);
        QCOMPARE(report["verdict"].toString(), "unwinnable");
        QVERIFY(report["by"].isNull());
        const QJsonObject problem = report["problems"][0].toObject();
        QCOMPARE(problem.keys(), QStringList({"code", "message", "severity", "x", "y"}));

        const QString text = box.run({"check", "sealed.cblevel"}).out;
        QVERIFY2(text.startsWith("sealed.cblevel: unwinnable\n  error at "), qPrintable(text));
        QVERIFY(text.contains(problem["message"].toString()));
    }

    void anErrorFailsAWinnableLevel() {
        const Sandbox box;
        box.write("odd.cblevel", box.read("open.cblevel").replace("#.......#", "#..?....#"));
        const Ran ran = box.run({"check", "odd.cblevel", "--json"});
        QCOMPARE(ran.json().value(0)["verdict"].toString(), "winnable");
        QCOMPARE(ran.status, 1);
    }

    void goesOnInOrderPastUnreadableFiles() {
        const Sandbox box;
        box.write("p.cbpack", R"({"format": 1, "levels": ["sealed.cblevel", "broken.cblevel", "open.cblevel"]})");
        const Ran ran = box.run({"check", "--json", "watched.cblevel", "absent.cbpack", "p.cbpack"});
        QCOMPARE(ran.status, 2);
        QStringList files;
        for (const QJsonObject& report : ran.json()) {
            files << report["file"].toString();
        }
        QCOMPARE(files, QStringList({"watched.cblevel", "sealed.cblevel", "open.cblevel"}));
        QCOMPARE(ran.err.count(u'\n'), 2);
    }

    void theWitnessWins() {
        const Ran ran = replayOn("open.cblevel");
        QCOMPARE(ran.status, 0);
        QCOMPARE(ran.err, QString());
        const QJsonObject result = ran.json().value(0);
        QCOMPARE(result.keys(),
                 QStringList({"hash", "levelChanged", "outcome", "rulesChanged", "score", "seenTicks", "ticks"}));
        QCOMPARE(result["outcome"].toString(), "won");
        QCOMPARE(replayOn("open.cblevel").out, ran.out);
    }

    void saysThatTheLevelHasChanged() {
        const Ran ran = replayOn("sealed.cblevel");
        QCOMPARE(ran.status, 1);
        QVERIFY(ran.err.contains("level has changed"));
        const QJsonObject result = ran.json().value(0);
        QCOMPARE(result["outcome"].toString(), "unfinished");
        QVERIFY(result["levelChanged"].toBool() && !result["rulesChanged"].toBool());
    }

    void saysThatTheRulesHaveChanged() {
        const Ran ran = replayOn("open.cblevel", [](Replay& replay) { ++replay.checkpoints.back().state; });
        QVERIFY(ran.err.contains("rules have changed"));
        const QJsonObject result = ran.json().value(0);
        QVERIFY(result["rulesChanged"].toBool() && !result["levelChanged"].toBool());
        QCOMPARE(result["divergedBy"], result["ticks"]);
    }

    void aLostGameFails() {
        const Ran ran = replayOn("watched.cblevel", [](Replay& replay) {
            replay.play.inputs = {};
            replay.play.inputs.append({}, 20 * ticksPerSecond);
        });
        QCOMPARE(ran.status, 1);
        QCOMPARE(ran.json().value(0)["outcome"].toString(), "lost");
        QVERIFY(ran.json().value(0)["seenTicks"].toInt() > 0);
    }
};
CELLBLOCK_TEST(CheckAndReplayTest)

} // namespace cellblock::test

#include "CheckAndReplayTest.moc"
