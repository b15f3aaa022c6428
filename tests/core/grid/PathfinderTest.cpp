#include "grid/Pathfinder.h"

#include "base/Hasher.h"
#include "base/Random.h"
#include "support/MovingAi.h"
#include "support/TestRunner.h"

#include <QDir>
#include <QTemporaryFile>

#include <future>
#include <map>
#include <queue>

namespace cellblock {
namespace {

BitGrid openGrid(QSize size) {
    BitGrid grid(size);
    for (int y = 0; y < size.height(); ++y) {
        grid.set(Span{y, 0, size.width() - 1});
    }
    return grid;
}

BitGrid drawnGrid(const QStringList& rows) {
    BitGrid grid({static_cast<int>(rows.front().size()), static_cast<int>(rows.size())});
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x) {
            grid.set({x, y}, rows[y][x] == u'.');
        }
    }
    return grid;
}

Cell randomCell(Random& random, QSize size) {
    return {random.below(size.width()), random.below(size.height())};
}

/// Anything from an empty hall to closed pockets: specks, and walls in all eight directions.
BitGrid randomGrid(Random& random, QSize size) {
    BitGrid grid = openGrid(size);
    const int area = size.width() * size.height();
    const int longestWall = random.chance(50) ? 1 : random.between(2, 40);
    for (int left = area * random.below(random.chance(30) ? 6 : 55) / 100; left > 0;) {
        const Cell move{random.between(-1, 1), random.between(-1, 1)};
        Cell cell = randomCell(random, size);
        for (int length = random.between(1, longestWall); length > 0; --length, --left, cell = cell + move) {
            grid.set(cell, false);
        }
    }
    return grid;
}

/// Widths at and around the end of a word come up often.
QSize randomSize(Random& random) {
    const auto side = [&] {
        return random.chance(25) ? 64 * random.between(1, 2) + random.between(-1, 1) : random.between(1, 90);
    };
    return {side(), side()};
}

bool isLegal(const BitGrid& grid, Cell from, Cell move) {
    return grid.test(from + move) && grid.test(from + Cell{move.x, 0}) && grid.test(from + Cell{0, move.y});
}

PathCost costOf(Cell move) {
    return move.x != 0 && move.y != 0 ? diagonalCost : straightCost;
}

constexpr PathCost noPath = -1;

/// The reference: Dijkstra's search, cell by cell.
class TrueCosts {
public:
    TrueCosts(const BitGrid& grid, Cell source) : m_width(grid.width()), m_costs(grid.height() * m_width, noPath) {
        using Entry = std::pair<PathCost, Cell>;
        std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
        const auto reach = [&](Cell cell, PathCost cost) {
            if (to(cell) == noPath || cost < to(cell)) {
                m_costs[cell.y * m_width + cell.x] = cost;
                queue.emplace(cost, cell);
            }
        };
        if (grid.test(source)) {
            reach(source, 0);
        }
        while (!queue.empty()) {
            const auto [cost, cell] = queue.top();
            queue.pop();
            for (int i = 0; i < 9 && cost == to(cell); ++i) {
                if (const Cell move{i % 3 - 1, i / 3 - 1}; isLegal(grid, cell, move)) {
                    reach(cell + move, cost + costOf(move));
                }
            }
        }
    }

    PathCost to(Cell cell) const { return m_costs[cell.y * m_width + cell.x]; }

private:
    int m_width;
    std::vector<PathCost> m_costs;
};

/// Whether the path joins the two cells by legal moves, turns at each of its corners and costs what it says.
bool isSound(const BitGrid& grid, const Path& path, Cell start, Cell goal) {
    Cell cell = start;
    Cell lastMove;
    PathCost cost = 0;
    for (const Cell corner : std::span(path.corners).subspan(1)) {
        const Cell move{std::clamp(corner.x - cell.x, -1, 1), std::clamp(corner.y - cell.y, -1, 1)};
        for (; cell != corner && isLegal(grid, cell, move); cell = cell + move) {
            cost += costOf(move);
        }
        if (cell != corner || move == Cell{} || std::exchange(lastMove, move) == move) {
            return false;
        }
    }
    return path.corners.front() == start && cell == goal && cost == path.cost;
}

struct Answer {
    std::optional<Path> path;
    SearchTrace trace;

    friend bool operator==(const Answer&, const Answer&) = default;
};

Answer ask(const Pathfinder& pathfinder, Cell start, Cell goal) {
    Answer answer;
    answer.path = pathfinder.find(start, goal, &answer.trace);
    return answer;
}

/// Whether the trace is a tree from the start, with no cost too low and no estimate too high.
bool isSearchTree(const SearchTrace& trace, const TrueCosts& fromStart, const TrueCosts& fromGoal) {
    std::map<Cell, SearchNode> nodes;
    for (const SearchNode& node : trace) {
        nodes[node.cell] = node;
    }
    return nodes.size() == trace.size() && std::ranges::all_of(trace, [&](const SearchNode& node) {
               const SearchNode& parent = nodes[node.parent];
               const bool hangsFromParent = node.g == 0 ? node.parent == node.cell : parent.g < node.g;
               return parent.expanded && hangsFromParent && node.g >= fromStart.to(node.cell) &&
                      node.h <= fromGoal.to(node.cell);
           });
}

void writeTo(QTemporaryFile& file, const QByteArray& text) {
    if (file.open()) {
        file.write(text);
        file.close();
    }
}

} // namespace

class PathfinderTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void staysPutWhenAtTheGoal() {
        const Path expected{{{0, 0}}, 0};
        QVERIFY(Pathfinder(openGrid({1, 1})).find({0, 0}, {0, 0}) == expected);
    }

    void findsNothingForBlockedOutsideOrSealedCells() {
        const Pathfinder pathfinder(drawnGrid({"..#", ".#.", "#.."}));
        for (const Cell other : {Cell{1, 1}, {2, 2}, {-1, 0}, {0, 3}, {INT_MIN, INT_MAX}}) {
            QVERIFY(!pathfinder.find({0, 0}, other));
            QVERIFY(!pathfinder.find(other, {0, 0}));
        }
        QVERIFY(!pathfinder.find({1, 1}, {1, 1}));
        const Pathfinder empty{BitGrid()};
        empty.prepare();
        QVERIFY(!empty.find({0, 0}, {0, 0}));
    }

    void goesRoundCornersWithoutCuttingThem() {
        const Path expected{{{0, 0}, {0, 2}, {2, 2}, {2, 1}, {3, 0}}, 5 * straightCost + diagonalCost};
        const BitGrid grid = drawnGrid({".#..", ".#..", "...#"});
        QVERIFY(Pathfinder(grid).find({0, 0}, {3, 0}) == expected);
    }

    void agreesWithDijkstra() {
        for (std::uint32_t seed = 0; seed < 400; ++seed) {
            Random random(seed);
            const BitGrid grid = randomGrid(random, randomSize(random));
            const Pathfinder pathfinder(grid);
            const Cell start = randomCell(random, grid.size());
            const TrueCosts costs(grid, start);
            for (int query = 0; query < 60; ++query) {
                const Cell goal = randomCell(random, grid.size());
                for (const auto& [from, to] : {std::pair{start, goal}, {goal, start}}) {
                    const std::optional<Path> path = pathfinder.find(from, to);
                    QCOMPARE(path ? path->cost : noPath, costs.to(goal));
                    QVERIFY2(!path || isSound(grid, *path, from, to), qPrintable(QString("seed %1").arg(seed)));
                }
            }
        }
    }

    void tracesATreeThatHoldsThePath() {
        for (std::uint32_t seed = 0; seed < 150; ++seed) {
            Random random(seed, 1);
            const BitGrid grid = randomGrid(random, randomSize(random));
            const Cell start = randomCell(random, grid.size());
            const Cell goal = randomCell(random, grid.size());
            const auto [path, trace] = ask(Pathfinder(grid), start, goal);
            if (path) {
                QVERIFY(isSearchTree(trace, TrueCosts(grid, start), TrueCosts(grid, goal)));
                const auto last = std::ranges::find(trace, goal, &SearchNode::cell);
                QVERIFY(last != trace.end() && last->expanded && last->g == path->cost);
            }
        }
    }

    void answersDependOnTheQueryAlone() {
        for (std::uint32_t seed = 0; seed < 30; ++seed) {
            Random random(seed, 2);
            const BitGrid grid = randomGrid(random, randomSize(random));
            const Pathfinder prepared(grid);
            prepared.prepare();
            for (int query = 0; query < 6; ++query) {
                const Cell start = randomCell(random, grid.size());
                const Cell goal = randomCell(random, grid.size());
                // New threads have no earlier queries behind them, and race to build the tables.
                const Pathfinder fresh(grid);
                auto first = std::async(std::launch::async, ask, fresh, start, goal);
                auto second = std::async(std::launch::async, ask, fresh, start, goal);
                const Answer expected = ask(prepared, start, goal);
                QVERIFY(first.get() == expected);
                QVERIFY(second.get() == expected);
                QVERIFY(prepared.find(start, goal) == expected.path);
            }
        }
    }

    /// Guards walk these paths, so another choice would break released replays.
    void choosesAmongEqualPathsAsReleased() {
        Hasher hasher;
        for (std::uint32_t seed = 0; seed < 100; ++seed) {
            Random random(seed, 3);
            const Pathfinder pathfinder(randomGrid(random, randomSize(random)));
            for (int query = 0; query < 40; ++query) {
                const Cell start = randomCell(random, pathfinder.open().size());
                const Cell goal = randomCell(random, pathfinder.open().size());
                const Path path = pathfinder.find(start, goal).value_or(Path{});
                for (const Cell corner : path.corners) {
                    hasher << corner;
                }
            }
        }
        QCOMPARE(toHex(hasher.result()), "8665deb4904961e4");
    }

    void crossesTheLargestGrid() {
        BitGrid grid = openGrid({4096, 4096});
        for (int y = 0; y < 4095; ++y) {
            grid.set({2000, y}, false);
        }
        const std::optional<Path> path = Pathfinder(grid).find({0, 0}, {4095, 0});
        QVERIFY(path && isSound(grid, *path, {0, 0}, {4095, 0}));
        QCOMPARE(path->cost, (1999 + 2094) * diagonalCost + (2096 + 2 + 2001) * straightCost);
    }

    void searchesGridsWithTooManyCornersForTables() {
        // Pillars on every other row and column leave no diagonal move, and over half a million corners.
        BitGrid grid = openGrid({1501, 1501});
        for (int y = 1; y < grid.height(); y += 2) {
            for (int x = 1; x < grid.width(); x += 2) {
                grid.set({x, y}, false);
            }
        }
        grid.set({1499, 1500}, false);
        grid.set({1500, 1499}, false);
        const Pathfinder pathfinder(grid);
        const std::optional<Path> path = pathfinder.find({1, 0}, {200, 101});
        QVERIFY(path && isSound(grid, *path, {1, 0}, {200, 101}));
        QCOMPARE(path->cost, 300 * straightCost);
        QVERIFY(ask(pathfinder, {0, 0}, {1500, 1500}) == Answer{});
    }

    void readsMovingAiFiles() {
        QTemporaryFile map;
        QTemporaryFile scenario;
        writeTo(map, "type octile\r\nheight 2\r\nwidth 3\r\nmap\r\n.G@\r\nTSW\r\n");
        writeTo(scenario, "version 1\r\n\r\n0\ta.map 3 2\t0 0 1 1\t2.00\r\n\r\n");
        const auto grid = test::readMovingAiMap(map.fileName());
        QVERIFY(grid && *grid == drawnGrid({"..#", "#.#"}));
        const auto queries = test::readMovingAiScenario(scenario.fileName());
        QVERIFY(queries && queries->size() == 1);
        QVERIFY((queries->front().goal == Cell{1, 1}));
        QCOMPARE(queries->front().length, 2.0);
        QVERIFY(!test::readMovingAiMap(scenario.fileName()));
        QVERIFY(!test::readMovingAiScenario(map.fileName()));
    }

    void isOptimalOnMovingAiMaps() {
        const QFileInfoList maps = QDir(test::sharedDataPath("movingai")).entryInfoList({"*.map"});
        if (maps.isEmpty()) {
            QSKIP("The Moving AI maps are absent");
        }
        for (const QFileInfo& map : maps) {
            const auto grid = test::readMovingAiMap(map.filePath());
            const auto queries = test::readMovingAiScenario(map.filePath() + ".scen");
            QVERIFY2(grid && queries && !queries->empty(), qPrintable(map.fileName()));
            const Pathfinder pathfinder(*grid);
            for (const auto& [start, goal, length] : *queries) {
                const std::optional<Path> path = pathfinder.find(start, goal);
                QVERIFY2(path && isSound(*grid, *path, start, goal), qPrintable(map.fileName()));
                QCOMPARE_LE(std::abs(static_cast<double>(path->cost) / straightCost - length), 0.01);
            }
        }
    }
};

CELLBLOCK_TEST(PathfinderTest)

} // namespace cellblock

#include "PathfinderTest.moc"
