#include "core/games/prison/PrisonRig.h"
#include "games/prison/Validators.h"
#include "games/prison/proof/Search.h"
#include "support/TestRunner.h"

#include <set>

using namespace cellblock;
using namespace cellblock::prison;
using namespace cellblock::test;

namespace {

QStringList codes(const Problems& problems) {
    QStringList list;
    for (const Problem& problem : problems) {
        list << problem.code;
    }
    return list;
}

bool winsUnseen(const Level& level, const Playthrough& play) {
    const Rerun run = rerun(level, play);
    return run.end->outcome() == Outcome::Won && run.end->statistics().front().value == 0;
}

bool isProved(const Level& level) {
    const Report report = checkLevel(level);
    return report.witness && winsUnseen(level, report.witness->play);
}

Level randomLevel(Random& random, int width, int height, bool timed) {
    const auto number = [&](int low, int high) { return QByteArray::number(random.between(low, high)); };
    QStringList rows = openRows(width, height);
    for (QString& row : rows) {
        std::ranges::generate(row, [&] { return QChar(u"..............###|%h"[random.below(20)]); });
    }
    const auto place = [&] {
        const Cell cell{random.below(width), random.below(height)};
        rows[cell.y][cell.x] = u'.';
        return "'x': " + QByteArray::number(cell.x) + ", 'y': " + QByteArray::number(cell.y);
    };
    QByteArrayList entities;
    const auto add = [&](int percent, const QByteArray& type, const QByteArray& more = {}) {
        if (random.chance(percent)) {
            entities << "{'type': '" + type + "', " + place() + more + '}';
        }
    };
    const auto eyes = [&] {
        QByteArray text = ", 'range': " + number(1, 4);
        text += ", 'fov': " + (random.chance(20) ? number(0, 360) : number(20, 100));
        return text + ", 'face': " + number(0, 359);
    };
    add(100, "player");
    add(100, "exit");
    add(20, "exit");
    add(60, "document");
    add(40, "tool", ", 'required': false");
    add(60, "key", ", 'color': 'red', 'required': false");
    add(60, "door", ", 'color': 'red', 'solid': true");
    add(60, "door", ", 'name': 'a'");
    add(40, "camera", eyes() + ", 'name': 'a', 'period': 3");
    add(50, "switch", ", 'targets': ['a'], 'duration': " + (timed ? number(0, 3) : "0"));
    for (const int percent : {100, 50}) {
        QByteArray more = eyes();
        more += ", 'speed': " + number(1, 5);
        more += ", 'jitter': " + number(0, 1);
        more += ", 'patrol': [{" + place() + ", 'wait': 1}, {";
        more += place() + "}]";
        add(percent, "guard", more);
    }
    return prisonLevel(rows, entities, "'playerSpeed': " + number(2, 12));
}

std::set<Cell> unseenMoves(Setting& setting, Cell cell, Beat beat, const Milestone& milestone,
                           const BitGrid& passable) {
    std::set<Cell> moves;
    for (const Cell to : {cell, cell + Cell{1, 0}, cell + Cell{0, 1}, cell - Cell{1, 0}, cell - Cell{0, 1}}) {
        if ((to == cell || passable.test(to)) &&
            !setting.watch.whoNotices(cell, to, beat, milestone.progress.camerasOff)) {
            moves.insert(to);
        }
    }
    return moves;
}

/// Tries every move in every beat from every cell with every set of things used, with no bitsets, legs or orders.
bool bruteForceWins(Setting& setting, Cell start, Beat horizon) {
    const Layout& layout = setting.layout;
    using Used = std::set<Cell>;
    std::map<Used, std::pair<Milestone, BitGrid>> states;
    const auto stateOf = [&](const Used& used) -> const std::pair<Milestone, BitGrid>& {
        if (!states.contains(used)) {
            Milestone milestone{start, 0, Progress(layout)};
            for (const Cell cell : used) {
                milestone = milestone.then(setting, cell, 0);
            }
            states.emplace(used, std::pair(milestone, passableCells(layout, milestone.progress)));
        }
        return states.at(used);
    };
    std::map<Used, std::set<Cell>> now{{{}, {start}}};
    for (Beat beat = 0; beat <= horizon; ++beat) {
        std::map<Used, std::set<Cell>> next;
        for (const auto& [before, cells] : now) {
            for (const Cell cell : cells) {
                Used used = before;
                if (!thingsAt(layout.items, cell).empty() || !thingsAt(layout.switches, cell).empty()) {
                    used.insert(cell);
                }
                const auto& [milestone, passable] = stateOf(used);
                if (milestone.holdsAllRequired(layout) && !thingsAt(layout.exits, cell).empty()) {
                    return true;
                }
                next[used].merge(unseenMoves(setting, cell, beat, milestone, passable));
            }
        }
        now = std::move(next);
    }
    return false;
}

const QStringList windowedCorridor{".......", "###|###", "###.###"};

Level corridorWith(const QByteArrayList& entities, const QStringList& rows = windowedCorridor) {
    return prisonLevel(rows, QByteArrayList{thing("player", 0, 0), thing("exit", 6, 0)} + entities);
}

Rgba colourAt(const Shapes& shapes, Cell cell) {
    const auto& wash = std::get<shape::Wash>(shapes.at(0));
    const QRect area = wash.area;
    return area.contains(cell.x, cell.y) ? wash.colours[(cell.y - area.top()) * area.width() + cell.x - area.left()]
                                         : 0;
}

} // namespace

class PrisonProofTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyPlanWinsUnseenEvenWhenLateByItsSlack() {
        Random random(11);
        int plans = 0;
        for (int round = 0; round < 300; ++round) {
            const Level level = randomLevel(random, round % 10 == 0 ? 70 : 9, 6, true);
            const Attempt attempt = game().solve(level, {});
            if (!attempt.solution) {
                QVERIFY(!attempt.problems.empty() && !attempt.marks.empty());
                continue;
            }
            ++plans;
            QVERIFY2(winsUnseen(level, *attempt.solution), QByteArray::number(round));
            Playthrough late{attempt.solution->start};
            late.inputs.append({}, attempt.slack.value_or(20 * ticksPerSecond));
            for (Ticks tick = 0; tick < attempt.solution->inputs.length(); ++tick) {
                late.inputs.append(attempt.solution->inputs.at(tick));
            }
            QVERIFY2(winsUnseen(level, late), QByteArray::number(round));
        }
        QVERIFY(plans > 100);
    }

    void theSearchAgreesWithBruteForce() {
        Random random(12);
        std::array<int, 2> outcomes{};
        for (int round = 0; round < 300; ++round) {
            const Level level = randomLevel(random, 6, 4, false);
            const Cell start = *placement.startCell(level);
            constexpr Beat horizon = 60;
            Setting setting(level, {});
            const bool found = Search(setting, start, horizon).run().has_value();
            QVERIFY2(found == bruteForceWins(setting, start, horizon), QByteArray::number(round));
            QVERIFY(!found || findReach(setting.layout, start).allowsEscape(setting.layout));
            ++outcomes[int{found}];
        }
        QVERIFY(std::ranges::min(outcomes) > 50);
    }

    void theBoundOfSightMissesNothingAndAddsLittle() {
        Random random(13);
        int noticed = 0;
        int wronglyFeared = 0;
        for (int round = 0; round < 40'000; ++round) {
            BitGrid clear({10, 10});
            for (int cell = 0; cell < 100; ++cell) {
                clear.set({cell % 10, cell / 10}, random.chance(85));
            }
            const auto anywhere = [&] { return Vec{random.below(10 * oneCell), random.below(10 * oneCell)}; };
            const Eyes eyes{random.below(10 * oneCell), random.below(fullTurn + 1)};
            const Pose pose{anywhere(), Angle{} + random.below(fullTurn)};
            const Vec place = anywhere();
            const SweptSight sight(Sweep::over({&pose, 1}), eyes);
            const bool seen = eyes.look(clear, pose, place).noticed;
            const bool feared = sight.mayNotice(clear, {place, place});
            QVERIFY(!seen || (feared && sight.cells().contains(place.cell().x, place.cell().y)));
            noticed += int{seen};
            wronglyFeared += int{feared && !seen};
        }
        QVERIFY2(wronglyFeared * 5 < noticed, qPrintable(QString("%1 of %2").arg(wronglyFeared).arg(noticed)));
    }

    void waitsNineMinutesForAGuardToTurn() {
        const Report report = checkLevel(corridorWith(
            {thing("guard", 3, 2, "'face': 270, 'startDelay': 540, 'patrol': [{'x': 3, 'y': 2, 'face': 90}]")}));
        QCOMPARE(report.verdict, Verdict::Winnable);
        QVERIFY(report.witness->play.inputs.length() > 540 * ticksPerSecond);
    }

    void hidesWhileAGuardWalksPast() {
        const QByteArrayList entities{
            thing("player", 0, 0), thing("exit", 11, 0),
            thing("guard", 11, 0, "'range': 2, 'fov': 360, 'patrol': [{'x': 11, 'y': 0}, {'x': 1, 'y': 0}]")};
        QVERIFY(isProved(prisonLevel({"......h....."}, entities)));
        QCOMPARE(checkLevel(prisonLevel({"............"}, entities)).verdict, Verdict::Unknown);
    }

    void usesSwitchesAndMindsTheirTimers() {
        const auto level = [](const char* type, const QByteArray& seconds) {
            const QByteArray target = thing(type, type == QByteArray("door") ? 5 : 3,
                                            type == QByteArray("door") ? 0 : 2, "'name': 'a', 'face': 270, 'sweep': 0");
            return corridorWith({target, thing("switch", 1, 0, "'targets': ['a'], 'duration': " + seconds)});
        };
        for (const char* type : {"door", "camera"}) {
            QVERIFY(isProved(level(type, "0")));
            QVERIFY(isProved(level(type, "2")));
            QCOMPARE(codes(checkLevel(level(type, "0")).problems), QStringList());
            QCOMPARE(checkLevel(level(type, "0.2")).verdict, Verdict::Unknown);
        }
        QVERIFY(checkLevel(level("door", "0.2")).problems.at(0).message.contains("door at 5,0"));
    }

    void aSwitchBehindItsOwnDoorIsProvedImpossible() {
        const Report report =
            checkLevel(corridorWith({thing("door", 2, 0, "'name': 'a'"), thing("switch", 4, 0, "'targets': ['a']")}));
        QCOMPARE(report.verdict, Verdict::Unwinnable);
        QVERIFY(report.problems.at(0).message.contains("switch at 4,0"));
    }

    void fetchesDozensOfItemsAndSeesAtOnceWhenOneIsAlwaysWatched() {
        QByteArrayList entities{thing("player", 0, 0), thing("exit", 29, 0),
                                thing("guard", 8, 8, "'patrol': [{'x': 8, 'y': 8}, {'x': 22, 'y': 14}]")};
        for (int item = 0; item < 48; ++item) {
            entities << thing("document", 1 + item % 8 * 4, 2 + item / 8 * 3);
        }
        QVERIFY(isProved(prisonLevel(openRows(30, 20), entities)));
        entities << thing("guard", 1, 18, "'face': 270, 'range': 1.5");
        QCOMPARE(checkLevel(prisonLevel(openRows(30, 20), entities)).problems.at(0).code, "no-unseen-route");
    }

    void showsHowFarThePlayerGets() {
        const Report report = checkLevel(corridorWith({thing("guard", 3, 2, "'face': 270, 'name': 'Tower'")}));
        QVERIFY(report.problems.at(0).message.contains("Tower"));
        QCOMPARE(report.problems[0].place, (Cell{3, 0}));
        QCOMPARE(std::get<shape::Wash>(report.marks.at(0)).area, QRect(0, 0, 3, 1));
    }

    void slackIsAbsentWhenNoGuardMatters() {
        const Report report = checkLevel(corridorWith({thing("guard", 3, 2, "'face': 90")}));
        QVERIFY(report.witness && !report.slack);
        QCOMPARE(codes(report.problems), QStringList{"sprint-wins"});
    }

    void warnsOfLocksThatCanBeSkipped() {
        const QByteArrayList locks{thing("key", 1, 0, "'color': 'red'"), thing("door", 3, 0, "'color': 'red'"),
                                   thing("door", 4, 0, "'name': 'a'"), thing("switch", 2, 0, "'targets': ['a']")};
        QCOMPARE(codes(checkLevel(corridorWith(locks)).problems), QStringList());
        QCOMPARE(codes(checkLevel(corridorWith(locks, openRows(7, 2))).problems),
                 (QStringList{"door-not-needed", "switch-not-needed"}));
    }

    void heatMapsShowWatchedCellsAndUnseenRoutes() {
        const Level level = corridorWith({thing("guard", 3, 3, "'face': 270, 'range': 1.5")},
                                         {".......", "##.####", "#|#.###", "###.###"});
        const Shapes watched = game().heatMaps.at(0).draw(level, {});
        QVERIFY(colourAt(watched, {3, 2}) != 0 && colourAt(watched, {3, 0}) == 0);
        const Shapes routes = game().heatMaps.at(1).draw(level, {});
        QVERIFY(colourAt(routes, {3, 0}) != 0 && colourAt(routes, {2, 1}) != 0 && colourAt(routes, {3, 2}) == 0);
    }

    void aStoppedSearchFindsNothing() {
        std::stop_source source;
        source.request_stop();
        QVERIFY(!game().solve(corridorWith({thing("guard", 3, 2)}), source.get_token()).solution);
    }

    void eachQuickFixMendsItsProblem() {
        const QStringList rows{"..#.?", "..#.."};
        const std::array levels{
            prisonLevel(rows, {}, "'playerSpeed': 99"),
            prisonLevel(
                rows, {thing("player", 0, 0), thing("player", 1, 0), thing("exit", 9, -4), thing("dragon", 0, 0),
                       thing("tool", 2, 0), thing("sign", 0, 1), thing("door", 1, 1, "'color': 'red'"),
                       thing("key", 0, 0, "'color': 'mauve'"), thing("switch", 0, 0),
                       thing("switch", 0, 0, "'targets': ['b']"), "{'type': 'document', 'x': 0.5, 'y': 0}",
                       thing("guard", 0, 0, "'range': -1, 'patrol': [{'x': 2, 'y': 1, 'wait': -1}, {'x': 0, 'y': 7}]"),
                       thing("guard", 0, 0, "'patrol': [{'x': 0, 'y': 1}, {'x': 4, 'y': 1}]")})};
        std::set<QString> mended;
        for (const Level& level : levels) {
            const Problems problems = validate(level);
            for (const Problem& problem : problems) {
                QVERIFY2(problem.fix && !problem.fix->label.isEmpty(), problem.code);
                Level edited = level;
                problem.fix->apply(edited);
                QVERIFY2(codes(validate(edited)).count(problem.code) < codes(problems).count(problem.code),
                         problem.code);
                mended.insert(problem.code);
            }
        }
        QCOMPARE(std::ssize(mended), 15);
    }
};

CELLBLOCK_TEST(PrisonProofTest)
#include "PrisonProofTest.moc"
