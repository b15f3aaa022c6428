#include "games/maze/Search.h"

#include "games/maze/Parts.h"

#include <algorithm>
#include <set>

namespace cellblock::maze {
namespace {

// The flags of a node.
constexpr std::uint8_t directionBits = 3;
constexpr std::uint8_t seenFlag = 4;
constexpr std::uint8_t wallFlag = 8;
constexpr std::uint8_t axeFlag = 16;
constexpr std::uint8_t exitFlag = 32;

/// What no axe breaks counts as seen, so that it is never entered.
constexpr std::uint8_t solid = wallFlag | seenFlag;

using Path = std::vector<Search::Node>;

/// Walks about the search's tree, and keeps count of the axes.
class Planner {
public:
    Planner(const Search& search, int axesHeld, const std::stop_token& stop)
        : m_search(search), m_stop(stop), m_axesHeld(axesHeld), m_unfetched(search.axes()) {}

    std::optional<std::vector<Move>> plan() {
        Path wayOut = m_search.pathTo(*m_search.exit());
        while (wallsOn(wayOut) > m_axesHeld) {
            // An axe behind one wall pays for itself. One that lies deeper is a gamble.
            if (!fetchAxe(std::min(m_axesHeld, 1)) && !fetchAxe(m_axesHeld)) {
                return std::nullopt;
            }
        }
        walk(std::move(wayOut));
        return std::move(m_moves);
    }

private:
    int wallsOn(const Path& path) {
        m_work += std::ssize(path) + 1;
        return static_cast<int>(std::ranges::count_if(
            path, [&](Search::Node node) { return m_search.isWall(node) && !m_broken.contains(node); }));
    }

    bool fetchAxe(int mostWalls) {
        constexpr std::int64_t budget = 30'000'000;
        for (auto axe = m_unfetched.begin(); axe != m_unfetched.end() && m_work < budget && !m_stop.stop_requested();
             ++axe) {
            if (Path path = m_search.pathTo(*axe); wallsOn(path) <= mostWalls) {
                walk(std::move(path));
                ++m_axesHeld;
                m_unfetched.erase(axe);
                return true;
            }
        }
        return false;
    }

    /// Goes back to where the path forks from the last one, and on to its end.
    void walk(Path path) {
        const auto fork = std::ranges::mismatch(m_here, path).in1 - m_here.begin();
        for (auto node = m_here.rbegin(); node != m_here.rend() - fork; ++node) {
            m_moves.push_back({static_cast<std::uint8_t>(m_search.directionInto(*node) ^ 2)});
        }
        for (const Search::Node node : std::span(path).subspan(fork)) {
            const bool chops = m_search.isWall(node) && m_broken.insert(node).second;
            m_axesHeld -= int{chops};
            m_moves.push_back({static_cast<std::uint8_t>(m_search.directionInto(node)), chops});
        }
        m_here = std::move(path);
    }

    const Search& m_search;
    const std::stop_token& m_stop;
    int m_axesHeld;
    std::vector<Search::Node> m_unfetched;
    std::set<Search::Node> m_broken;
    Path m_here;
    std::vector<Move> m_moves;
    std::int64_t m_work = 0;
};

} // namespace

Quest Quest::of(const Level& level, Cell start) {
    Quest quest{level.tiles(), start};
    for (const Entity& entity : level.entities) {
        if (entity.is(exitType)) {
            quest.exits.push_back(entity.cell);
        } else if (entity.is(axeType)) {
            quest.axes.push_back(entity.cell);
        }
    }
    return quest;
}

Search::Search(const Quest& quest, const std::stop_token& stop)
    : m_stride(quest.tiles.width() + 2),
      m_offsets{1, m_stride, -1, -m_stride},
      m_flags(static_cast<std::size_t>(m_stride) * (quest.tiles.height() + 2), solid),
      m_queue(std::make_unique_for_overwrite<Node[]>(m_flags.size())) {
    readTiles(quest.tiles);
    const auto flag = [&](const std::vector<Cell>& cells, std::uint8_t with) {
        std::vector<Node> nodes;
        for (const Cell cell : cells) {
            if (cell.isInside(quest.tiles.size())) {
                m_flags[nodes.emplace_back(nodeOf(cell))] |= with;
            }
        }
        std::ranges::sort(nodes);
        return nodes;
    };
    flag(quest.exits, exitFlag);
    const std::vector<Node> allAxes = flag(quest.axes, axeFlag);
    m_flags[nodeOf(quest.start)] |= seenFlag;
    std::vector<Node> entrances{nodeOf(quest.start)};
    for (int walls = 0; !entrances.empty(); ++walls) {
        const std::size_t firstOfLayer = m_reachedCount;
        // One at a time, so that the ways to all that lies in one enclosure share a single cut.
        for (const Node entrance : entrances) {
            m_queue[m_reachedCount] = entrance;
            flood(allAxes, stop);
            if (m_exit || stop.stop_requested()) {
                return;
            }
        }
        entrances = walls < quest.axesHeld + std::ssize(m_axes) ? findWalls(firstOfLayer) : std::vector<Node>();
    }
}

void Search::readTiles(const TileLayer& tiles) {
    for (int y = 0; y < tiles.height(); ++y) {
        const std::span<const Tile> row = tiles.row(y);
        const std::span flags(&m_flags[nodeOf({0, y})], row.size());
        const std::uint8_t wall = y == 0 || y == tiles.height() - 1 ? solid : wallFlag;
        std::ranges::transform(row, flags.begin(),
                               [wall](Tile tile) { return tile == wallTile ? wall : std::uint8_t{0}; });
        flags.front() = row.front() == wallTile ? solid : 0;
        flags.back() = row.back() == wallTile ? solid : 0;
    }
}

void Search::flood(const std::vector<Node>& allAxes, const std::stop_token& stop) {
    constexpr std::size_t nodesBetweenLooks = 1 << 16;
    // Locals, because a store of a byte might otherwise change any member, as far as the compiler knows.
    std::uint8_t* const flags = m_flags.data();
    Node* const queue = m_queue.get();
    const std::array offsets = m_offsets;
    std::size_t head = m_reachedCount;
    std::size_t tail = head + 1;
    while (head < tail && (head % nodesBetweenLooks != 0 || !stop.stop_requested())) {
        const Node node = queue[head++];
        if ((flags[node] & exitFlag) != 0) {
            m_exit = node;
            break;
        }
        if ((flags[node] & axeFlag) != 0) {
            std::ranges::copy(std::ranges::equal_range(allAxes, node), std::back_inserter(m_axes));
        }
        // No branch on what is open: in a maze it cannot be predicted.
        for (unsigned direction = 0; direction < offsets.size(); ++direction) {
            const Node next = node + offsets[direction];
            const auto open = static_cast<unsigned>((flags[next] & solid) == 0);
            flags[next] |= static_cast<std::uint8_t>(open * (seenFlag | direction));
            queue[tail] = next;
            tail += open;
        }
    }
    m_reachedCount = head;
}

std::vector<Search::Node> Search::findWalls(std::size_t firstOfLayer) {
    std::vector<Node> walls;
    for (const Node node : reached().subspan(firstOfLayer)) {
        for (unsigned direction = 0; direction < m_offsets.size(); ++direction) {
            if (const Node next = node + m_offsets[direction]; (m_flags[next] & seenFlag) == 0) {
                m_flags[next] |= static_cast<std::uint8_t>(seenFlag | direction);
                walls.push_back(next);
            }
        }
    }
    return walls;
}

bool Search::isWall(Node node) const {
    return (m_flags[node] & wallFlag) != 0;
}

int Search::directionInto(Node node) const {
    return m_flags[node] & directionBits;
}

std::vector<Search::Node> Search::pathTo(Node node) const {
    Path path;
    for (; node != m_queue[0]; node -= m_offsets[directionInto(node)]) {
        path.push_back(node);
    }
    std::ranges::reverse(path);
    return path;
}

std::optional<std::vector<Move>> planMoves(const Search& search, int axesHeld, const std::stop_token& stop) {
    return search.exit() ? Planner(search, axesHeld, stop).plan() : std::nullopt;
}

} // namespace cellblock::maze
