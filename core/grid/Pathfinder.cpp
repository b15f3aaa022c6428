#include "grid/Pathfinder.h"

#include <algorithm>
#include <map>
#include <queue>
#include <tuple>

namespace cellblock {

struct Pathfinder::Data {
    BitGrid open;
};

namespace {

using Nodes = std::map<std::pair<int, int>, SearchNode>;

PathCost octile(Cell a, Cell b) {
    const int dx = std::abs(a.x - b.x);
    const int dy = std::abs(a.y - b.y);
    return std::max(dx, dy) * straightCost + std::min(dx, dy) * (diagonalCost - straightCost);
}

Path walkBack(const Nodes& nodes, Cell goal) {
    const SearchNode* node = &nodes.at({goal.x, goal.y});
    Path path{{goal}, node->g};
    std::pair<int, int> heading{0, 0};
    for (; node->parent != node->cell; node = &nodes.at({node->parent.x, node->parent.y})) {
        const std::pair step{node->parent.x - node->cell.x, node->parent.y - node->cell.y};
        if (step == heading) {
            path.corners.pop_back();
        }
        path.corners.push_back(node->parent);
        heading = step;
    }
    std::ranges::reverse(path.corners);
    return path;
}

} // namespace

Pathfinder::Pathfinder(BitGrid open) : m_data(std::make_shared<Data>(Data{std::move(open)})) {}

const BitGrid& Pathfinder::open() const {
    return m_data->open;
}

std::optional<Path> Pathfinder::find(Cell start, Cell goal, SearchTrace* trace) const {
    if (trace) {
        trace->clear();
    }
    if (!open().test(start) || !open().test(goal)) {
        return std::nullopt;
    }
    using Entry = std::tuple<PathCost, PathCost, int, int>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    Nodes nodes;
    const auto reach = [&](Cell cell, Cell parent, PathCost g) {
        const SearchNode node{cell, parent, g, octile(cell, goal), false};
        const auto [it, added] = nodes.try_emplace({cell.x, cell.y}, node);
        if (added || g < it->second.g) {
            it->second = node;
            queue.emplace(g + node.h, node.h, cell.x, cell.y);
        }
    };
    reach(start, start, 0);
    bool found = false;
    while (!queue.empty() && !found) {
        const auto [f, h, x, y] = queue.top();
        queue.pop();
        SearchNode& node = nodes.at({x, y});
        if (std::exchange(node.expanded, true)) {
            continue;
        }
        found = node.cell == goal;
        for (int i = 0; i < 9 && !found; ++i) {
            const Cell next{x + i % 3 - 1, y + i / 3 - 1};
            if (open().test(next) && open().test({next.x, y}) && open().test({x, next.y})) {
                reach(next, node.cell, node.g + octile(node.cell, next));
            }
        }
    }
    if (trace) {
        for (const auto& entry : nodes) {
            trace->push_back(entry.second);
        }
    }
    return found ? std::optional(walkBack(nodes, goal)) : std::nullopt;
}

} // namespace cellblock
