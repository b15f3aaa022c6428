#include "grid/PatrolSchedule.h"
#include "core/grid/ScatteredGrid.h"
#include "grid/Collision.h"
#include "support/TestRunner.h"

#include <set>

using namespace cellblock;
using namespace cellblock::test;

namespace {

constexpr Gait brisk{.speedPerSecond = 2 * oneCell, .turnPerTick = fullTurn / 64};

Pathfinder corridor(std::optional<int> wallAt = {}) {
    BitGrid open({10, 1});
    open.set(Span{0, 0, 9});
    open.set({wallAt.value_or(-1), 0}, false);
    return Pathfinder(open);
}

bool fits(const BitGrid& open, Vec position) {
    constexpr Fixed half = oneCell * 49 / 100;
    return allOpen(open, Body{position, {half, half}}.cells());
}

} // namespace

class PatrolScheduleTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void walksWaitsAndFacesOnTime() {
        const PatrolSchedule schedule({{0, 0}, {{{0, 0}, 60}, {{4, 0}, 120, toAngle(90)}}}, brisk, corridor());
        QCOMPARE(schedule.lap(), 60 + 120 + 120 + 120);
        QCOMPARE(schedule.poseAt(60).position, centreOf({0, 0}));
        QCOMPARE(schedule.poseAt(120).position, centreOf({2, 0}));
        QVERIFY(schedule.poseAt(120).walking);
        QCOMPARE(schedule.poseAt(188).heading, toAngle(45));
        QCOMPARE(schedule.poseAt(290).heading, toAngle(90));
        QVERIFY(!schedule.poseAt(290).walking);
        QCOMPARE(schedule.poseAt(470).heading, toAngle(180));
        QCOMPARE(schedule.poseAt(120 + 1'000'000 * 420).position, centreOf({2, 0}));
    }

    void pingPongStopsOnTheWayBackAndALoopDoesNot() {
        PatrolPlan plan{{0, 0}, {{{0, 0}}, {{2, 0}, 60}, {{4, 0}}}};
        QCOMPARE(PatrolSchedule(plan, brisk, corridor()).lap(), 240 + 60);
        plan.pingPong = true;
        const PatrolSchedule schedule(plan, brisk, corridor());
        QCOMPARE(schedule.lap(), 240 + 120);
        QCOMPARE(schedule.poseAt(270).position, centreOf({2, 0}));
    }

    void theStartDelayAndTheWalkInHappenOnce() {
        Gait gait = brisk;
        gait.startDelay = 100;
        const PatrolSchedule schedule({{0, 0}, {{{4, 0}}, {{6, 0}}}}, gait, corridor());
        QCOMPARE(schedule.poseAt(100).position, centreOf({0, 0}));
        QCOMPARE(schedule.lap(), 120);
        QCOMPARE(schedule.poseAt(220 + 5 * 120).position, centreOf({4, 0}));
    }

    void endsAtTheLastStopThatItCanReach() {
        const PatrolSchedule schedule({{0, 0}, {{{0, 0}}, {{3, 0}}, {{8, 0}}, {{1, 0}}}}, brisk, corridor(5));
        QVERIFY(!schedule.lap());
        QCOMPARE(schedule.poseAt(90).position, centreOf({3, 0}));
        QCOMPARE(schedule.poseAt(100'000).position, centreOf({3, 0}));
    }

    void jitterLengthensWaitsWithinItsBound() {
        Gait gait = brisk;
        gait.jitter = 30;
        const PatrolSchedule schedule({{0, 0}, {{{0, 0}, 60}, {{4, 0}, 60}}}, gait, corridor());
        std::set<Ticks> waits;
        Ticks waited = 0;
        for (Ticks tick = 0; tick < 20000; ++tick) {
            if (schedule.poseAt(tick).position == schedule.poseAt(tick + 1).position) {
                ++waited;
            } else if (waited > 0) {
                waits.insert(std::exchange(waited, 0));
            }
        }
        QVERIFY(waits.size() > 10);
        QVERIFY(*waits.begin() >= 60 && *waits.rbegin() <= 90);
    }

    void movesSmoothlyAndClearOfWalls() {
        Random random(4);
        for (int round = 0; round < 40; ++round) {
            const Pathfinder paths(scatteredGrid(random, {12, 12}, 22));
            PatrolPlan plan{.start = anyOpenCell(random, paths.open()), .pingPong = random.chance(50)};
            for (int stop = random.between(1, 4); stop > 0; --stop) {
                plan.stops.push_back({anyOpenCell(random, paths.open()), random.below(20), toAngle(random.below(360))});
            }
            const Gait gait{
                .speedPerSecond = 6 * oneCell, .turnPerTick = random.between(300, 4000), .jitter = random.below(20)};
            const PatrolSchedule schedule(plan, gait, paths);
            for (Ticks tick = 0; tick < 3000; ++tick) {
                const Pose now = schedule.poseAt(tick);
                const Pose next = schedule.poseAt(tick + 1);
                QVERIFY(fits(paths.open(), now.position));
                QVERIFY(length(next.position - now.position) <= perTick(6.2));
                QVERIFY(std::abs(next.heading - now.heading) <= gait.turnPerTick);
            }
        }
    }

    void aWalkerReachesEveryReachableGoalHoweverOftenItIsRedirected() {
        Random random(5);
        int reached = 0;
        for (int round = 0; round < 200; ++round) {
            const Pathfinder paths(scatteredGrid(random, {12, 12}, 28));
            Vec place = centreOf(anyOpenCell(random, paths.open()));
            TripWalker walker;
            Cell goal;
            const auto walk = [&](int ticks) {
                goal = anyOpenCell(random, paths.open());
                walker.headFor(paths, place, goal);
                bool clear = true;
                for (int tick = 0; tick < ticks; ++tick) {
                    place = walker.advance(place, perTick(7));
                    clear &= fits(paths.open(), place);
                }
                return clear;
            };
            for (int change = 0; change < 30; ++change) {
                QVERIFY(walk(random.below(12)));
            }
            QVERIFY(walk(600));
            if (paths.find(place.cell(), goal)) {
                QCOMPARE(place, centreOf(goal));
                ++reached;
            }
        }
        QVERIFY(reached > 100);
    }
};

CELLBLOCK_TEST(PatrolScheduleTest)
#include "PatrolScheduleTest.moc"
