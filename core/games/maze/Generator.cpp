#include "games/maze/Generator.h"

#include "games/maze/Maze.h"
#include "games/maze/MazeSimulation.h"
#include "model/CommonProperties.h"

#include <algorithm>

namespace cellblock::maze {
namespace {

/// Puts things on the floor of a maze, one to a cell.
class Furnisher {
public:
    Furnisher(Level& level, Cell start, Random& random)
        : m_level(level),
          m_random(random),
          m_search({level.tiles(), start}),
          m_floorCount(static_cast<int>(m_search.reached().size())),
          m_used(m_floorCount) {}

    void furnish() {
        put(playerType, 0);
        put(exitType, m_floorCount - 1);
        put(bigCoinType, findNook(m_random.between(m_floorCount / 2, m_floorCount - 1)));
        put(axeType, findNook(m_random.below(m_floorCount / 4)));
        scatterCoins();
        // No route is longer than the floor, and a replay must be able to hold it.
        if (std::int64_t{m_floorCount} * Pace(m_level).running > InputLog::maxTicks &&
            std::ssize(m_search.pathTo(m_search.reached().back())) * Pace(m_level).running > InputLog::maxTicks) {
            m_level.rules.set(property::speed, property::speed.bounds.max);
        }
    }

private:
    /// A rank is a cell's place in the order of distance from the start.
    Cell cellAt(int rank) const { return m_search.cellOf(m_search.reached()[rank]); }

    void put(const EntityType& type, int rank) {
        m_used[rank] = true;
        m_level.entities.add({&type, cellAt(rank)});
    }

    /// The next free dead end from that rank on, or any free cell if there is none.
    int findNook(int from) const {
        std::optional<int> firstFree;
        for (int tried = 0; tried < m_floorCount; ++tried) {
            const int rank = (from + tried) % m_floorCount;
            if (!m_used[rank]) {
                if (waysFrom(m_level.tiles(), cellAt(rank)) == 1) {
                    return rank;
                }
                firstFree = firstFree.value_or(rank);
            }
        }
        return firstFree.value_or(from);
    }

    /// One in each equal stretch of the floor, so that no long walk is bare.
    void scatterCoins() {
        constexpr int coinPercent = 8;
        const std::int64_t count =
            std::min((m_floorCount * coinPercent + 50) / 100, maxEntities - m_level.entities.size());
        const auto startOf = [&](std::int64_t stretch) { return static_cast<int>(stretch * m_floorCount / count); };
        for (std::int64_t coin = 0; coin < count; ++coin) {
            int rank = 0; // The player's, so in use.
            while (m_used[rank]) {
                rank = m_random.between(startOf(coin), startOf(coin + 1) - 1);
            }
            put(coinType, rank);
        }
    }

    Level& m_level;
    Random& m_random;
    Search m_search;
    int m_floorCount;
    std::vector<bool> m_used;
};

Level make(QSize size, std::uint32_t seed, const Properties& parameters) {
    Random random(seed);
    Level level = Level::blank(game(), size);
    level.about.set(common::seed, seed);
    if (const int sight = parameters.get(property::fog); sight > 0) {
        level.rules.set(property::fog, sight);
    }
    level.layers.first() =
        carveMaze(size, parameters.get(property::algorithm), parameters.get(property::loops), random);
    const Cell corner{random.chance(50) ? 1 : size.width() - 2, random.chance(50) ? 1 : size.height() - 2};
    Furnisher(level, corner, random).furnish();
    return level;
}

std::vector<HudItem> difficulty(const Level& level) {
    int routeLength = 0;
    if (const Result<Cell> start = placement.startCell(level)) {
        const auto moves = planMoves(Search(Quest::of(level, *start)), 0);
        routeLength = moves ? static_cast<int>(moves->size()) : 0;
    }
    std::array<int, sideSteps.size() + 1> cellsByWays{};
    const TileLayer& tiles = level.tiles();
    forEachCell(tiles.rect(), [&](Cell cell) {
        if (!isWall(tiles, cell)) {
            ++cellsByWays.at(waysFrom(tiles, cell));
        }
    });
    return {{Phrase::tr("Route length"), {}, routeLength},
            {Phrase::tr("Dead ends"), {}, cellsByWays[1]},
            {Phrase::tr("Branchings"), {}, cellsByWays[3] + cellsByWays[4]}};
}

} // namespace

const Property<Algorithm> property::algorithm{
    {.key = "algorithm",
     .label = Phrase::tr("Algorithm"),
     .help = Phrase::tr("How the paths are laid. Depth-first winds the most; Prim leaves the most dead ends."),
     .fallback = Choice{0},
     .options = {{"backtracker", Phrase::tr("Depth-first")},
                 {"prim", Phrase::tr("Prim")},
                 {"division", Phrase::tr("Recursive division")},
                 {"kruskal", Phrase::tr("Kruskal")},
                 {"wilson", Phrase::tr("Wilson")},
                 {"eller", Phrase::tr("Eller")}}}};

const Property<int> property::loops{{.key = "loops",
                                     .label = Phrase::tr("Loops"),
                                     .help = Phrase::tr("The share of dead ends that are opened up into loops."),
                                     .fallback = 0.0,
                                     .bounds = {.max = 100, .step = 5, .whole = true},
                                     .unit = Unit::Percent}};

Generator generator() {
    return {.parameters = {&property::algorithm, &property::loops, &property::fog},
            .leastSide = leastMazeSide,
            .make = make,
            .difficulty = difficulty};
}

} // namespace cellblock::maze
