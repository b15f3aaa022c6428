#include "core/games/prison/PrisonRig.h"
#include "support/TestRunner.h"

using namespace cellblock;
using namespace cellblock::prison;
using namespace cellblock::test;

namespace {

using State = Guard::State;

/// Whether a blind guard reacts to one step to the right from 0,0.
bool isHeard(const QStringList& rows, Cell guard, const char* keys, const QByteArray& own = "'range': 0") {
    PrisonRig rig(prisonLevel(rows, {thing("player", 0, 0), thing("guard", guard.x, guard.y, own)}));
    rig.hold(keys, 1);
    return rig.waitFor(State::Suspicious, 60);
}

Cell landing(const QStringList& rows, std::optional<QPoint> pointer) {
    PrisonRig rig(prisonLevel(rows, {thing("player", 0, 0), thing("stone", 0, 0)}));
    rig.game.step(Input{.pointer = pointer}.press(Button::Action), rig.events);
    rig.wait(30);
    return rig.game.stones().lying().value(0, {{-1, -1}}).cell;
}

} // namespace

class PrisonGadgetTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void runningIsHeardAlongOpenFloorAndWalkingIsSilent() {
        QVERIFY(isHeard(openRows(9, 1), {6, 0}, "RS"));
        QVERIFY(!isHeard(openRows(9, 1), {2, 0}, "R"));
        QVERIFY(!isHeard(openRows(9, 1), {2, 0}, "S"));
        QVERIFY(!isHeard(openRows(9, 1), {7, 0}, "RS"));
        QVERIFY(isHeard(openRows(9, 1), {8, 0}, "RS", "'range': 0, 'hearing': 8"));
        QVERIFY(!isHeard(openRows(9, 1), {4, 0}, "RS", "'range': 0, 'hearing': 3"));
        QVERIFY(isHeard({".#.", ".#.", "..."}, {2, 0}, "RS"));
        QVERIFY(!isHeard({".#.", ".#.", ".#.", "..."}, {2, 0}, "RS"));
        QVERIFY(!isHeard({".#", "#."}, {1, 1}, "RS"));
    }

    void aStoneFliesSixTilesAtMostAndStopsAtAWall() {
        QCOMPARE(landing(openRows(9, 9), {}), (Cell{6, 0}));
        QCOMPARE(landing(openRows(9, 9), QPoint(160, 224)), (Cell{2, 3}));
        QCOMPARE(landing(openRows(9, 9), QPoint(32, std::numeric_limits<int>::max())), (Cell{0, 6}));
        QCOMPARE(landing({".|..#.."}, {}), (Cell{3, 0}));
    }

    void eachPressThrowsOneStoneAndTheHudCounts() {
        PrisonRig rig(prisonLevel(openRows(9, 1), {thing("player", 0, 0), thing("stone", 0, 0), thing("stone", 0, 0)}));
        rig.wait(1);
        QCOMPARE(rig.game.hud().back().value, 2);
        rig.hold("A", 30);
        QCOMPARE(rig.game.hud().back().value, 1);
        rig.hold("R", 90);
        QCOMPARE(rig.game.hud().back().value, 2);
    }

    void aStoneDrawsAGuardOffItsPostAndItGoesBack() {
        PrisonRig rig(prisonLevel(openRows(12, 1),
                                  {thing("player", 0, 0), thing("stone", 0, 0), thing("guard", 10, 0, "'range': 2")}));
        rig.hold("A", 1);
        QVERIFY(rig.waitFor(State::Return, 600));
        QCOMPARE(rig.guard().pose().position, centreOf({6, 0}));
        rig.wait(300);
        QCOMPARE(rig.log(), QStringList({"Suspicious: heard a stone at 6,0", "Investigate: went to look at 6,0",
                                         "Return: found nobody at 6,0", "Patrol: took up its patrol at 10,0"}));
        QVERIFY(rig.report().hearing.contains("heard a stone at 6,0"));
        QCOMPARE(rig.game.seenTicks(), 0);
    }

    void aSwitchedDoorIsShutUntilItsSwitchOrItsKey() {
        const auto reach = [](int switchX, const QByteArray& door, const QByteArray& duration = "0") {
            PrisonRig rig(prisonLevel(openRows(9, 1),
                                      {thing("player", 0, 0), thing("key", 0, 0, "'color': 'red'"),
                                       thing("switch", switchX, 0, "'targets': ['gate'], 'duration': " + duration),
                                       thing("door", 7, 0, "'name': 'gate'" + door)}));
            rig.hold("R", 150);
            return rig.cell().x;
        };
        QCOMPARE(reach(8, ""), 6);
        QCOMPARE(reach(1, ""), 8);
        QCOMPARE(reach(8, ", 'color': 'red'"), 8);
        QCOMPARE(reach(1, ", 'color': 'blue'"), 8);
        QCOMPARE(reach(1, "", "0.5"), 6);
        QCOMPARE(reach(1, "", "1.5"), 8);
    }

    void aCameraSweepsEvenly() {
        const Roster roster(prisonLevel({"."}, {thing("camera", 0, 0, "'face': 90, 'sweep': 120, 'period': 4")}), 0);
        for (const auto& [tick, degrees] : {std::pair{0, 90}, {30, 120}, {60, 150}, {120, 90}, {180, 30}, {300, 150}}) {
            QCOMPARE(qRound(toDegrees(roster.cameras.at(0).poseAt(tick).heading)), degrees);
        }
    }

    void aCamerasAlarmSendsTheGuardsWithinCall() {
        PrisonRig rig(
            prisonLevel(openRows(20, 1), {thing("camera", 2, 0, "'face': 180, 'sweep': 0, 'name': 'Eye'"),
                                          thing("player", 0, 0), thing("guard", 12, 0), thing("guard", 13, 0)}));
        rig.wait(26);
        QCOMPARE(rig.game.seenTicks(), 26);
        QCOMPARE(rig.log(0), QStringList("Chase: called to 0,0 by Eye"));
        QCOMPARE(rig.log(1), QStringList());
        QCOMPARE(rig.log(2), QStringList({"Suspicious: saw something at 0,0", "Alarm: saw the player at 0,0"}));
        rig.wait(300);
        QCOMPARE(rig.game.outcome(), Outcome::Lost);
    }

    void aSwitchBlindsACameraForItsDuration() {
        PrisonRig rig(prisonLevel(openRows(6, 1),
                                  {thing("camera", 5, 0, "'face': 180, 'sweep': 0, 'name': 'Eye'"),
                                   thing("player", 0, 0), thing("switch", 0, 0, "'targets': ['Eye'], 'duration': 1")}));
        rig.hold("R", 10);
        rig.wait(50);
        QCOMPARE(rig.game.seenTicks(), 0);
        QCOMPARE(rig.report().sight, "Sees nothing: switched off");
        rig.wait(10);
        QVERIFY(rig.game.seenTicks() > 0);
    }

    void aRuleMakesAnyAlarmLose() {
        for (const char* watcher : {"guard", "camera"}) {
            PrisonRig rig(prisonLevel({".|."}, {thing(watcher, 0, 0), thing("player", 2, 0)}, "'alarmLoses': true"));
            rig.wait(20);
            QCOMPARE(rig.game.outcome(), Outcome::Unfinished);
            rig.wait(10);
            QCOMPARE(rig.game.outcome(), Outcome::Lost);
            QCOMPARE(rig.events.size(), 3U);
            for (const GameEvent& event : rig.events) {
                QVERIFY(!event.kind->mark.isEmpty());
                QCOMPARE(event.place, rig.place());
            }
        }
    }
};

CELLBLOCK_TEST(PrisonGadgetTest)
#include "PrisonGadgetTest.moc"
