#include "core/games/prison/PrisonRig.h"
#include "support/TestRunner.h"

using namespace cellblock;
using namespace cellblock::prison;
using namespace cellblock::test;

namespace {

using State = Guard::State;

bool isSeen(const QStringList& rows, Cell player, const QByteArray& guard, const QByteArrayList& more = {}) {
    PrisonRig rig(
        prisonLevel(rows, QByteArrayList{thing("player", player.x, player.y), thing("guard", 0, 0, guard)} + more));
    rig.wait(5);
    return rig.game.statistics().front().value > 0;
}

bool liesOn(const RouteTrace& route, QPointF place) {
    for (const RouteLeg& leg : route.legs) {
        for (std::size_t index = 1; index < leg.corners.size(); ++index) {
            const QLineF line(leg.corners[index - 1].centre(), leg.corners[index].centre());
            if (QLineF(line.p1(), place).length() + QLineF(place, line.p2()).length() < line.length() + 1e-6) {
                return true;
            }
        }
    }
    return false;
}

} // namespace

class PrisonGuardTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void seesWithinItsRangeAndField() {
        QVERIFY(isSeen(openRows(9, 9), {6, 0}, ""));
        QVERIFY(!isSeen(openRows(9, 9), {7, 0}, ""));
        QVERIFY(isSeen(openRows(9, 9), {7, 0}, "'range': 7"));
        QVERIFY(!isSeen(openRows(9, 9), {2, 3}, ""));
        QVERIFY(isSeen(openRows(9, 9), {2, 3}, "'face': 90"));
        QVERIFY(isSeen(openRows(9, 9), {2, 3}, "'face': 200, 'fov': 360"));
    }

    void onlyWallsAndSolidDoorsStopSight() {
        QVERIFY(isSeen({".|%h.."}, {5, 0}, "", {thing("door", 4, 0, "'color': 'red'")}));
        QVERIFY(!isSeen({".#."}, {2, 0}, ""));
        QVERIFY(!isSeen({"..."}, {2, 0}, "", {thing("door", 1, 0, "'solid': true")}));
        QVERIFY(!isSeen({".#", "#."}, {1, 1}, "'face': 45"));
    }

    void noticesATouchFromBehind() {
        PrisonRig rig(prisonLevel({"...."}, {thing("player", 0, 0), thing("guard", 2, 0)}));
        rig.hold("R", 15);
        QCOMPARE(rig.game.seenTicks(), 0);
        rig.hold("R", 5);
        QCOMPARE(rig.guard().state(), State::Suspicious);
    }

    void alertFollowsTheRulesUnlessTheGuardHasItsOwn() {
        PrisonRig rig(prisonLevel({".|..", "#|.."},
                                  {thing("guard", 0, 0), thing("guard", 0, 0, "'alertRise': 4"), thing("player", 2, 0)},
                                  "'alertRise': 2"));
        rig.wait(60);
        QCOMPARE(qRound(rig.game.agents()[0].alert), 50);
        QCOMPARE(qRound(rig.game.agents()[1].alert), 25);
    }

    void alertFallsOutOfSight() {
        PrisonRig rig(
            prisonLevel({".|........"}, {thing("guard", 0, 0, "'range': 3, 'alertFall': 2"), thing("player", 3, 0)}));
        rig.wait(60);
        QCOMPARE(rig.game.agents()[0].alert, 100.0);
        rig.hold("R", 60);
        QCOMPARE(qRound(rig.game.agents()[0].alert), 50);
    }

    void turnsNoFasterThanItsRate() {
        PrisonRig rig(
            prisonLevel({"."}, {thing("guard", 0, 0, "'patrol': [{'x': 0, 'y': 0, 'face': 90}]")}, "'turnRate': 45"));
        rig.wait(60);
        QCOMPARE(qRound(toDegrees(rig.guard().pose().heading)), 45);
    }

    void chasesRoundBarsAndThroughALockedDoorAndCatches() {
        PrisonRig rig(prisonLevel({".|.", ".|.", "..."}, {thing("guard", 0, 0), thing("player", 2, 0),
                                                          thing("door", 1, 2, "'color': 'red'")}));
        rig.wait(1);
        QCOMPARE(rig.guard().state(), State::Suspicious);
        QVERIFY(rig.waitFor(State::Chase, 30));
        QCOMPARE(rig.game.agents()[0].target, (Cell{2, 0}));
        const Ticks chaseBegan = rig.game.ticks();
        rig.wait(200);
        QCOMPARE(rig.game.outcome(), Outcome::Lost);
        QCOMPARE(qRound(toSeconds(rig.game.ticks() - chaseBegan) * 5.5), 5);
        QCOMPARE(rig.notices("spotted").size(), 1);
        QCOMPARE(rig.events.back().kind->key, "caught");
    }

    void contactCatchesOnlyAboveFifty() {
        PrisonRig rig(prisonLevel({"."}, {thing("guard", 0, 0, "'alertRise': 1.66667"), thing("player", 0, 0)}));
        rig.wait(50);
        QCOMPARE(rig.game.agents()[0].alert, 50.0);
        QCOMPARE(rig.game.outcome(), Outcome::Unfinished);
        rig.wait(1);
        QCOMPARE(rig.game.outcome(), Outcome::Lost);
    }

    void losesThePlayerAndGoesBackToItsPatrol() {
        PrisonRig rig(prisonLevel(
            openRows(60, 1),
            {thing("guard", 0, 0, "'chaseSpeed': 3, 'range': 4, 'patrol': [{'x': 0, 'y': 0}, {'x': 3, 'y': 0}]"),
             thing("player", 5, 0)}));
        QVERIFY(rig.waitFor(State::Chase, 200));
        const Vec left = rig.guard().pose().position;
        rig.hold("RS", 110);
        QVERIFY(rig.waitFor(State::Search, 300));
        QVERIFY(rig.guard().pose().position.cell().x >= 5);
        rig.hold("RS", 200);
        QVERIFY(rig.waitFor(State::Return, 600));
        QVERIFY(rig.waitFor(State::Patrol, 900));
        QCOMPARE(rig.guard().pose().position, left);
        rig.wait(30);
        QCOMPARE(rig.guard().pose().position, (left + Vec{oneCell, 0}));
    }

    void cannotFollowThroughACutFence() {
        PrisonRig rig(prisonLevel({"....%.."}, {thing("guard", 0, 0), thing("player", 3, 0), thing("tool", 3, 0)}));
        rig.hold("R", 600);
        QCOMPARE(rig.cell(), (Cell{6, 0}));
        QVERIFY(!rig.notices("spotted").isEmpty());
        QVERIFY(rig.guard().pose().position.cell().x < 4);
    }

    void walksRightOverAPlayerWhoHidUnwatched() {
        PrisonRig rig(
            prisonLevel({"..h.."}, {thing("guard", 0, 0, "'patrol': [{'x': 4, 'y': 0}]"), thing("player", 2, 0)}));
        rig.wait(200);
        QCOMPARE(rig.guard().pose().position, centreOf({4, 0}));
        QCOMPARE(rig.game.seenTicks(), 0);
    }

    void dragsOutAPlayerThatItWatchedHide() {
        PrisonRig rig(prisonLevel({"....h"}, {thing("guard", 0, 0), thing("player", 3, 0)}));
        rig.hold("R", 14);
        QVERIFY(rig.game.player()->isHiding());
        rig.wait(200);
        QCOMPARE(rig.game.outcome(), Outcome::Lost);
    }

    void theRouteShownIsTheRouteWalkedAndTheLapIsReal() {
        for (const QByteArray mode : {"loop", "pingpong"}) {
            PrisonRig rig(prisonLevel({"...#....", ".#.#.|..", ".#...|..", "........"},
                                      {thing("guard", 0, 3,
                                             "'mode': '" + mode +
                                                 "', 'patrol': [{'x': 0, 'y': 0, 'wait': 1}, {'x': 7, 'y': 1, 'face': "
                                                 "180}, {'x': 3, 'y': 3}]")}));
            const RouteTrace route = rig.game.routes().front();
            QCOMPARE(route.legs.size(), mode == "loop" ? 4U : 3U);
            QCOMPARE(route.legs.front().from, -1);
            std::vector<Ticks> departures;
            for (Ticks tick = 0; tick < 6000; ++tick) {
                const bool atFirstPoint = rig.guard().pose().position == centreOf({0, 0});
                rig.wait(1);
                QVERIFY(liesOn(route, rig.game.agents()[0].position));
                if (atFirstPoint && rig.guard().pose().position != centreOf({0, 0})) {
                    departures.push_back(tick);
                }
            }
            QCOMPARE(departures.at(3) - departures.at(2), route.lap);
        }
    }

    void marksALegThatCannotBeWalked() {
        const PrisonRig rig(prisonLevel(
            {"..#."}, {thing("guard", 0, 0,
                             "'mode': 'pingpong', 'patrol': [{'x': 0, 'y': 0}, {'x': 1, 'y': 0}, {'x': 3, 'y': 0}]")}));
        const RouteTrace route = rig.game.routes().front();
        QVERIFY(!route.lap);
        QVERIFY(route.legs.at(0).walkable);
        QVERIFY(!route.legs.at(1).walkable);
        QCOMPARE(route.legs.at(1).corners, (std::vector<Cell>{{1, 0}, {3, 0}}));
    }

    void untilItSeesSomethingItsPoseDependsOnTheTickAndTheSeedAlone() {
        const QStringList rows{"......", "######", "......"};
        const QByteArray walker =
            thing("guard", 0, 0, "'jitter': 1, 'startDelay': 0.5, 'patrol': [{'x': 0, 'y': 0}, {'x': 5, 'y': 0}]");
        PrisonRig busy(prisonLevel(rows, {thing("guard", 3, 0), walker, thing("player", 0, 2)}), {.seed = 5});
        const Roster alone(prisonLevel(rows, {walker}), 5);
        const Roster reseeded(prisonLevel(rows, {walker}), 6);
        bool seedMatters = false;
        for (Ticks tick = 1; tick < 1200; ++tick) {
            busy.hold(tick % 100 < 50 ? "R" : "L", 1);
            const Pose planned = alone.duties[0].schedule.poseAt(tick);
            QCOMPARE(busy.game.guards()[1].pose().position, planned.position);
            QCOMPARE(busy.game.guards()[1].pose().heading, planned.heading);
            seedMatters |= reseeded.duties[0].schedule.poseAt(tick).position != planned.position;
        }
        QVERIFY(seedMatters);
    }

    /// Corridors without a loop leave one path between any two cells, so the hash does not hang on how ties break.
    void aChaseEndsInTheSameStateInEveryBuild() {
        PrisonRig rig(prisonLevel({"........#...", "###.###.#.#.", "h...###...#%", "###########."},
                                  {thing("guard", 0, 0,
                                         "'face': 33, 'fov': 100, 'chaseSpeed': 3.3, 'jitter': 0.7, 'patrol': [{'x': "
                                         "0, 'y': 0, 'wait': 0.4}, {'x': 3, 'y': 2, 'face': 200}]"),
                                   thing("player", 7, 0), thing("tool", 7, 2)},
                                  "'hearing': 1, 'searchTime': 1"),
                      {.seed = 9});
        QVERIFY(rig.waitFor(State::Chase, 600));
        const std::unique_ptr<Simulation> copy = rig.game.clone();
        const Hash whenCopied = copy->hash();
        for (const char* keys : {"DS", "RDS", "US", "RU", "DS"}) {
            rig.hold(keys, 37);
        }
        QVERIFY(rig.waitFor(State::Return, 1200));
        rig.wait(1000);
        QCOMPARE(rig.cell(), (Cell{11, 3}));
        QCOMPARE(rig.guard().state(), State::Patrol);
        QCOMPARE(copy->hash(), whenCopied);
        QCOMPARE(toHex(rig.game.hash()), "3a6e78b602c59b4f");
    }
};

CELLBLOCK_TEST(PrisonGuardTest)
#include "PrisonGuardTest.moc"
