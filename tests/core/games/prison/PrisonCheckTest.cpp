#include "core/games/prison/PrisonRig.h"
#include "io/LevelFile.h"
#include "support/TestRunner.h"

#include <QFile>

using namespace cellblock;
using namespace cellblock::prison;
using namespace cellblock::test;

namespace {

/// "code x,y" for each.
QStringList summary(const Problems& problems) {
    QStringList lines;
    for (const Problem& problem : problems) {
        lines << problem.code + (problem.place ? ' ' + Text::place(*problem.place) : QString());
    }
    return lines;
}

QStringList faultsWith(const QStringList& rows, const QByteArrayList& entities) {
    return summary(validate(prisonLevel(rows, QByteArrayList{thing("player", 0, 0), thing("exit", 1, 0)} + entities)));
}

/// Any tile anywhere, and every kind of entity, some outside the level and some with absurd values.
Level oddLevel(Random& random) {
    const auto pick = [&](const QByteArrayList& choices) {
        return choices[random.below(static_cast<int>(choices.size()))];
    };
    const auto number = [&] { return pick({"0", "-1", "0.001", "1", "3", "45", "1e300", "-1e300"}); };
    const auto coordinate = [&] { return random.chance(4) ? number() : QByteArray::number(random.below(6)); };
    const auto members = [&](const QByteArrayList& keys) {
        QByteArray text = "'x': " + coordinate();
        text += ", 'y': " + coordinate();
        for (const QByteArray& key : keys) {
            text += random.chance(50) ? QByteArray(", '" + key + "': " + number()) : QByteArray();
        }
        return text;
    };
    QStringList rows = openRows(random.chance(10) ? 1 : 6, random.chance(10) ? 1 : 6);
    for (QString& row : rows) {
        std::ranges::generate(row, [&] { return QChar(u"..........##|%h:?"[random.below(17)]); });
    }
    QByteArrayList entities{"{'type': 'player', " + members({}) + '}', "{'type': 'exit', " + members({}) + '}'};
    for (int count = random.below(6); count > 0; --count) {
        QByteArray entity = "{'type': '" + pick({"key", "door", "door", "tool", "document", "sign", "prop", "player"});
        entity += "', 'color': '" + pick({"red", "blue", "mauve"});
        entities << entity + "', " + members({}) + '}';
    }
    for (int count = random.below(3); count > 0; --count) {
        QByteArrayList points;
        for (int point = random.below(4); point > 0; --point) {
            points << '{' + members({"wait", "face"}) + '}';
        }
        entities << "{'type': 'guard', 'patrol': [" + points.join(',') + "], " +
                        members({"face", "speed", "chaseSpeed", "range", "fov", "startDelay", "jitter", "alertRise",
                                 "alertFall", "turnRate"}) +
                        '}';
    }
    return prisonLevel(rows, entities, "'playerSpeed': " + number());
}

} // namespace

class PrisonCheckTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aNewLevelCanBeWon() {
        for (const QSize size : {game().defaultSize, QSize(4, 3), QSize(2, 1), QSize(1, 1)}) {
            const Report report = checkLevel(game().newLevel(size));
            QCOMPARE(summary(report.problems), QStringList());
            QCOMPARE(report.verdict, Verdict::Winnable);
        }
    }

    void validatorsNameEachFault() {
        QCOMPARE(summary(validate(prisonLevel({"."}, {}))), (QStringList{"no-player", "no-exit"}));
        QCOMPARE(faultsWith({"..#|"}, {thing("key", 2, 0), thing("guard", 3, 0), thing("prop", 2, 0)}),
                 (QStringList{"in-wall 2,0", "in-wall 3,0"}));
        QCOMPARE(faultsWith({"..#"}, {thing("guard", 0, 0, "'patrol': [{'x': 2, 'y': 0}]")}),
                 QStringList{"waypoint-in-wall 2,0"});
        QCOMPARE(faultsWith({"..%."}, {thing("guard", 0, 0, "'patrol': [{'x': 1, 'y': 0}, {'x': 3, 'y': 0}]")}),
                 (QStringList{"patrol-blocked 3,0", "patrol-blocked 1,0"}));
        QCOMPARE(faultsWith({"...."}, {thing("door", 2, 0, "'color': 'red'"), thing("door", 3, 0)}),
                 QStringList{"door-without-key 2,0"});
        QCOMPARE(faultsWith({"..."}, {thing("sign", 2, 0)}), QStringList{"blank-sign 2,0"});
    }

    void aKeyBehindItsOwnDoorIsProvedImpossible() {
        const Report report = checkLevel(
            prisonLevel({"....."}, {thing("exit", 0, 0), thing("player", 1, 0), thing("door", 2, 0, "'color': 'red'"),
                                    thing("key", 4, 0, "'color': 'red'")}));
        QCOMPARE(report.verdict, Verdict::Unwinnable);
        QCOMPARE(summary(report.problems), QStringList{"unreachable-item 4,0"});
        QVERIFY(report.problems[0].message.contains("red door at 2,0"));
    }

    void saysWhatShutsOffTheExit() {
        const auto why = [](const QStringList& rows) {
            const Report report = checkLevel(prisonLevel(rows, {thing("player", 0, 0), thing("exit", 2, 1)}));
            return report.verdict == Verdict::Unwinnable ? report.problems.at(0).message : QString();
        };
        QVERIFY(why({"..#", "#%."}).contains("fence at 1,1"));
        QVERIFY(why({"..#", ".#."}).contains("No way leads there"));
    }

    void aSprintFetchesOptionalKeysAndToolsWhenItNeedsThem() {
        const Report report = checkLevel(prisonLevel(
            {"......%.#.", "........##"},
            {thing("tool", 0, 0, "'required': false"), thing("door", 1, 0, "'color': 'red'"),
             thing("door", 1, 1, "'color': 'red'"), thing("player", 3, 0),
             thing("key", 5, 1, "'color': 'red', 'required': false"), thing("door", 6, 1, "'color': 'blue'"),
             thing("exit", 7, 0), thing("exit", 9, 0), thing("document", 9, 0, "'required': false")}));
        QCOMPARE(report.verdict, Verdict::Winnable);
    }

    void aSprintThatIsSeenProvesNothingEvenIfItWins() {
        const Report report = checkLevel(
            prisonLevel({".....", "##|##", "##.##"}, {thing("player", 0, 0), thing("exit", 4, 0),
                                                      thing("guard", 2, 2, "'face': 270, 'name': 'Tower'")}));
        QCOMPARE(report.verdict, Verdict::Unknown);
        QCOMPARE(report.problems.at(0).code, "no-unseen-route");
        QVERIFY(report.problems[0].message.contains("Tower"));
    }

    void theSearchHasAHorizon() {
        const Report report = checkLevel(
            prisonLevel(openRows(1000, 1), {thing("player", 0, 0), thing("exit", 999, 0)}, "'playerSpeed': 0.5"));
        QCOMPARE(report.verdict, Verdict::Unknown);
        QCOMPARE(summary(report.problems), QStringList{"no-unseen-route 299,0"});
    }

    void publicSamplesGetASoundVerdict() {
        for (const auto& [name, verdict] : {std::pair{"key-behind-own-door", Verdict::Unwinnable},
                                            {"watched-corridor", Verdict::Unknown},
                                            {"wait-for-the-guard", Verdict::Winnable}}) {
            const QString path = sharedDataPath(QString("levels/%1.cblevel").arg(name));
            if (!QFile::exists(path)) {
                QSKIP("The sample levels are absent.");
            }
            QCOMPARE(checkLevel(*loadLevel(path)).verdict, verdict);
        }
    }

    void oddLevelsPlayAndTheirVerdictsHold() {
        Random random(6);
        std::array<int, 3> verdicts{};
        for (int round = 0; round < 300; ++round) {
            const Level level = oddLevel(random);
            const Report report = checkLevel(level);
            ++verdicts[static_cast<int>(report.verdict)];
            QVERIFY(summary(report.problems).filter("solution-failed").isEmpty());
            if (report.witness) {
                QCOMPARE(rerun(level, report.witness->play).end->statistics().front().value, 0);
            }
            PrisonRig rig(level);
            for (int move = 0; move < 30; ++move) {
                const Input input{static_cast<std::uint8_t>(random.below(64))};
                for (int tick = 0; tick < 20; ++tick) {
                    rig.game.step(input, rig.events);
                }
            }
            QCOMPARE(rig.frame(OverlaySet().set()).layers.first().size(), level.size());
            QVERIFY(rig.game.routes().size() <= rig.game.agents().size());
            QVERIFY(report.verdict != Verdict::Unwinnable || rig.game.outcome() != Outcome::Won);
        }
        QVERIFY(std::ranges::min(verdicts) > 10);
    }
};

CELLBLOCK_TEST(PrisonCheckTest)
#include "PrisonCheckTest.moc"
