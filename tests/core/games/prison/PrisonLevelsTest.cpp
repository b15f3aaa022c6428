#include "core/games/prison/PrisonRig.h"
#include "games/prison/Reachability.h"
#include "games/prison/Sprint.h"
#include "io/LevelFile.h"
#include "support/TestRunner.h"

#include <map>
#include <set>

using namespace cellblock;
using namespace cellblock::prison;
using namespace cellblock::test;

namespace {

/// A little longer than it takes to walk one cell.
constexpr Ticks beat = 15;

/// Looks for an escape that a person could make: walking, never diagonally, a cell or a wait to each beat, and unseen
/// whether all of it is done on time, a beat late or two beats late.
class UnhurriedEscape {
public:
    UnhurriedEscape(const Level& level, std::vector<Cell> errands) : m_errands(std::move(errands)) {
        PrisonRig rig(level, defaultStart(level));
        m_paths.emplace(passableCells(rig.game.layout(), Access::everything()));
        Node first;
        for (int late = 0; late < 3; ++late) {
            first.games.push_back(rig.game);
            rig.wait(beat);
        }
        offer(std::move(first));
    }

    std::optional<InputLog> find() {
        for (int budget = 20000; budget > 0 && !m_open.empty(); --budget) {
            const Node node = std::move(m_open.extract(m_open.begin()).mapped());
            if (node.games.front().outcome() == Outcome::Won) {
                return node.inputs;
            }
            for (const Cell step : {Cell{0, 0}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
                tryMove(node, node.cell() + step);
            }
        }
        return std::nullopt;
    }

private:
    struct Node {
        std::vector<PrisonSimulation> games;
        InputLog inputs;
        int errand = 0;

        Cell cell() const { return games.front().player()->pose().position.cell(); }
    };

    void tryMove(const Node& from, Cell to) {
        if (!m_paths->open().test(to) || !m_tried.emplace(from.errand, from.inputs.length(), to).second) {
            return;
        }
        Node node = from;
        GameEvents events;
        for (Ticks tick = 0; tick < beat; ++tick) {
            const Input input = steerTowards(*node.games.front().player(), to, false);
            node.inputs.append(input);
            for (PrisonSimulation& game : node.games) {
                game.step(input, events);
            }
        }
        if (node.cell() == to && std::ranges::none_of(node.games, &PrisonSimulation::seenTicks)) {
            node.errand += int{to == m_errands[node.errand] && node.errand + 1 < std::ssize(m_errands)};
            offer(std::move(node));
        }
    }

    void offer(Node node) {
        const PathCost cellsToGo = m_paths->find(node.cell(), m_errands[node.errand]).value().cost / straightCost;
        const std::pair rank{-node.errand, node.inputs.length() / beat + 3 * cellsToGo};
        m_open.emplace(rank, std::move(node));
    }

    std::vector<Cell> m_errands;
    std::optional<Pathfinder> m_paths;
    std::multimap<std::pair<int, PathCost>, Node> m_open;
    std::set<std::tuple<int, Ticks, Cell>> m_tried;
};

/// The shipped levels list their required items in the order in which they are to be fetched.
std::vector<Cell> errandsOf(const Level& level) {
    std::vector<Cell> cells;
    for (const Entity& entity : level.entities) {
        if (isItem(entity) && entity.properties.get(property::required)) {
            cells.push_back(entity.cell);
        }
    }
    cells.push_back(level.entities.first(exitType)->cell);
    return cells;
}

} // namespace

class PrisonLevelsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data() {
        QTest::addColumn<QString>("path");
        for (const char* name : {"01-classic", "02-laundry-day", "03-the-yard"}) {
            QTest::newRow(name) << sourcePath(QString("levels/prison/%1.cblevel").arg(name));
        }
    }

    void isCleanAndSavesToTheSameBytes() {
        QFETCH_GLOBAL(QString, path);
        const Result<Level> level = loadLevel(path);
        QVERIFY2(level, qPrintable(level.error()));
        QCOMPARE(*serialiseLevel(*level), *readFile(path, maxLevelBytes));
        QVERIFY(!level->about.get(common::title).isEmpty() && !level->about.get(common::briefing).isEmpty());
        QVERIFY(validate(*level).empty());
        QVERIFY(!checkLevel(*level).hasErrors());
    }

    void theStartIsSafe() {
        QFETCH_GLOBAL(QString, path);
        const Level level = *loadLevel(path);
        PrisonRig rig(level, defaultStart(level));
        rig.wait(120 * ticksPerSecond);
        QCOMPARE(rig.game.seenTicks(), 0);
    }

    void aPersonCanEscapeUnseen() {
        QFETCH_GLOBAL(QString, path);
        const Level level = *loadLevel(path);
        const std::optional<InputLog> inputs = UnhurriedEscape(level, errandsOf(level)).find();
        QVERIFY(inputs);
        const Rerun run = rerun(level, {defaultStart(level), *inputs});
        QCOMPARE(run.end->outcome(), Outcome::Won);
        QCOMPARE(run.end->statistics().front().value, 0);
    }
};

CELLBLOCK_TEST(PrisonLevelsTest)
#include "PrisonLevelsTest.moc"
