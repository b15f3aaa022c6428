#include "core/games/prison/PrisonRig.h"
#include "support/TestRunner.h"

using namespace cellblock;
using namespace cellblock::prison;
using namespace cellblock::test;

namespace {

using State = Guard::State;

QString sightOf(const QStringList& rows, Cell player, const QByteArray& more = thing("prop", 0, 0)) {
    PrisonRig rig(prisonLevel(rows, {thing("guard", 0, 0), thing("player", player.x, player.y), more}));
    rig.wait(1);
    return rig.report().sight;
}

/// A camera calls the guards to 10,10, and the player hides next to it, on the camera's switch.
PrisonRig afterAnAlarm(const QByteArrayList& guards) {
    QStringList rows = openRows(21, 21);
    rows[10][11] = u'h';
    PrisonRig rig(
        prisonLevel(rows,
                    guards + QByteArrayList{thing("player", 10, 10), thing("switch", 11, 10, "'targets': ['Eye']"),
                                            thing("camera", 9, 10, "'name': 'Eye', 'range': 1.4, 'alertRise': 0")},
                    "'callRadius': 30"));
    rig.hold("R", 10);
    return rig;
}

Level randomLevel(Random& random) {
    constexpr int side = 14;
    QStringList rows = openRows(side, side);
    for (int count = 0; count < 40; ++count) {
        QString& row = rows[random.below(side)];
        const int x = random.between(1, side - 1);
        row[x] = QStringView(u"###|h")[random.below(5)];
    }
    QByteArrayList things{thing("player", 0, 7), thing("stone", 0, 7)};
    for (const char* type : {"guard", "guard", "guard", "camera", "switch", "switch", "stone"}) {
        const Cell cell{random.below(side), random.below(side)};
        const QByteArray rise = QByteArray::number(random.below(3) * 2);
        things << thing(type, cell.x, cell.y,
                        "'name': '" + QByteArray(type) +
                            "', 'targets': ['camera'], 'duration': 1, 'range': 4, 'alertRise': " + rise);
    }
    return prisonLevel(rows, things, "'searchTime': 2, 'callRadius': 6, 'alertFall': 1");
}

} // namespace

class PrisonHuntTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aGlimpseIsShruggedOffAndALongerLookIsSearched() {
        for (const Ticks stay : {0, 12}) {
            PrisonRig rig(prisonLevel(openRows(40, 1), {thing("guard", 0, 0, "'range': 3.2"), thing("player", 3, 0)}));
            rig.wait(stay);
            rig.hold("R", 400);
            QCOMPARE(rig.log().mid(1, 2),
                     stay == 0 ? QStringList({"Return: saw nothing more at 3,0", "Patrol: took up its patrol at 0,0"})
                               : QStringList({"Investigate: went to look at 3,0", "Search: found nobody at 3,0"}));
        }
    }

    void aGuardCallsThoseWithinItsRadiusAndTheyPassNothingOn() {
        PrisonRig rig(
            prisonLevel({".|.#..#......"}, {thing("guard", 2, 0, "'face': 180, 'callRadius': 3, 'name': 'Ann'"),
                                            thing("guard", 5, 0), thing("guard", 7, 0), thing("player", 0, 0)}));
        rig.wait(200);
        QCOMPARE(rig.log(1), QStringList("Chase: called to 0,0 by Ann"));
        QCOMPARE(rig.log(2), QStringList());
    }

    void guardsRunToTheLastSightingAndNotToThePlayer() {
        PrisonRig rig = afterAnAlarm({thing("guard", 0, 10)});
        QVERIFY(rig.waitFor(State::Search, 300));
        QCOMPARE(rig.guard().pose().position, centreOf({10, 10}));
        QCOMPARE(rig.log().back(), "Search: lost the player at 10,10");
    }

    void searchersShareAMapSplitUpAndEachKeepsItsOwnTime() {
        PrisonRig rig =
            afterAnAlarm({thing("guard", 0, 10, "'searchTime': 2"), thing("guard", 0, 10), thing("guard", 0, 10)});
        QVERIFY(rig.waitFor(State::Search, 300));
        QCOMPARE(rig.game.security().searches().parties().size(), 1U);
        const std::vector<AgentStatus> agents = rig.game.agents();
        for (int index = 0; index < 3; ++index) {
            const Cell apart = agents[index].target.value() - agents[(index + 1) % 3].target.value();
            QVERIFY(std::max(std::abs(apart.x), std::abs(apart.y)) > 3);
        }
        rig.wait(120);
        QCOMPARE(rig.guard().state(), State::Return);
        QCOMPARE(rig.game.guards()[1].state(), State::Search);
        rig.wait(360);
        QVERIFY(rig.game.security().searches().parties().empty());
        QCOMPARE(rig.game.outcome(), Outcome::Unfinished);
    }

    void theMapSpreadsAlongFloorAndIsClearedByLooking() {
        const Roster roster(prisonLevel({"................", "################", "................"}, {}), 0);
        SearchMap map(roster.paths.open(), {2, 0});
        const auto chance = [&](int x, int y) { return map.chances()[{x, y}]; };
        QVERIFY(chance(2, 0) > chance(6, 0) && chance(6, 0) > 0);
        QCOMPARE(chance(13, 0), 0);
        map.spread();
        QVERIFY(chance(13, 0) > 0);
        QCOMPARE(chance(2, 2), 0);
        const Eyes eyes{5 * oneCell, quarterTurn};
        const Pose pose{centreOf({0, 0})};
        map.clear(roster.seeThrough, eyes.cone(pose), eyes.around(pose));
        QCOMPARE(chance(5, 0), 0);
        QCOMPARE(map.likeliest({0, 0}), (Cell{6, 0}));
    }

    void saysWhyItDoesNotSeeThePlayer() {
        QCOMPARE(sightOf({"...."}, {3, 0}), "Sees the player at 3,0, 3.0 tiles away");
        QVERIFY(sightOf({"..#."}, {3, 0}).endsWith(": wall at 2,0"));
        QVERIFY(sightOf({"...."}, {3, 0}, thing("door", 1, 0, "'solid': true")).endsWith(": solid door at 1,0"));
        QVERIFY(sightOf({"...h"}, {3, 0}).endsWith(": hidden at 3,0"));
        QVERIFY(sightOf(openRows(9, 3), {8, 0}).contains("out of range"));
        QVERIFY(sightOf(openRows(9, 3), {0, 2}).endsWith(": outside the cone"));
        const PrisonRig empty(prisonLevel({"...#."}, {thing("guard", 0, 0)}), {.withoutPlayer = true});
        QVERIFY(empty.report().sight.startsWith("Watches 3 "));
    }

    void theJournalKeepsOnlyTheLatest() {
        Journal journal;
        for (Ticks tick = 0; tick < 100; ++tick) {
            journal.add({tick});
        }
        QCOMPARE(journal.entries().size(), Journal::capacity);
        QCOMPARE(journal.entries().back().tick, 99);
    }

    void inRandomPlayEveryChangeIsLoggedAndInTheGraphAndACloneKeepsStep() {
        std::vector<StateGraph::Transition> seen;
        for (std::uint32_t seed = 0; seed < 500; ++seed) {
            Random random(seed);
            PrisonRig rig(randomLevel(random));
            for (int move = 0; move < 60; ++move) {
                const Input input{static_cast<std::uint8_t>(random.below(move % 10 < 3 ? 64 : 16))};
                const std::unique_ptr<Simulation> copy = rig.game.clone();
                for (Ticks tick = 0; tick < 25; ++tick) {
                    rig.game.step(input, rig.events);
                    copy->step(input, rig.events);
                }
                QCOMPARE(copy->hash(), rig.game.hash());
            }
            for (int agent = 0; agent < 4; ++agent) {
                checkLog(rig.report(agent), seen);
            }
        }
        for (const StateGraph::Transition& transition : guardGraph().transitions) {
            QVERIFY2(std::ranges::count(seen, transition) > 0,
                     qPrintable(transition.from->label.text() + " to " + transition.to->label.text()));
        }
    }

private:
    static void checkLog(const AgentReport& report, std::vector<StateGraph::Transition>& seen) {
        const AgentState* state =
            report.log.empty() ? report.graph->states.front() : report.log.front().transition.from;
        for (const AgentLogEntry& entry : report.log) {
            QCOMPARE(entry.transition.from, state);
            QCOMPARE(std::ranges::count(report.graph->transitions, entry.transition), 1);
            state = entry.transition.to;
            seen.push_back(entry.transition);
        }
        QCOMPARE(report.status.state, state);
    }
};

CELLBLOCK_TEST(PrisonHuntTest)
#include "PrisonHuntTest.moc"
