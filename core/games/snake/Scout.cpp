#include "games/snake/Scout.h"

#include <algorithm>
#include <queue>
#include <tuple>
#include <unordered_set>

namespace cellblock::snake {
namespace {

constexpr std::size_t mostVisits = 50'000;

/// What a cell costs here, in the planner's units of work.
constexpr int cellWork = 6;

struct Visit {
    Cell from;
    int moves = 0;
};

} // namespace

Scout::Scout(const Board& board, Path body, Cell heading, Tail tail, std::int64_t& work)
    : m_board(board), m_body(std::move(body)), m_heading(heading), m_tail(tail), m_work(work) {
    int move = board.solidTail ? 1 : 0;
    for (const Cell cell : m_body) {
        m_opens[keyOf(cell)] = ++move;
    }
    m_work += cellWork * std::ssize(m_body);
}

bool Scout::isOpen(Cell cell, int move) const {
    if (!m_board.floor.test(cell) || (move == 1 && cell == head() - m_heading)) {
        return false;
    }
    const auto found = m_opens.find(keyOf(cell));
    return found == m_opens.end() || found->second <= (m_tail == Tail::Moves ? move : 1);
}

Path Scout::moves() const {
    Path cells;
    for (const Cell heading : headings) {
        if (isOpen(head() + heading, 1)) {
            cells.push_back(head() + heading);
        }
    }
    return cells;
}

Path Scout::pathTo(Cell goal) const {
    // The estimate of the whole way, then of the rest of it.
    using Entry = std::tuple<int, int, Cell>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    std::unordered_map<int, Visit> visits{{keyOf(head()), {}}};
    open.emplace(0, 0, head());
    while (!open.empty() && !visits.contains(keyOf(goal)) && visits.size() < mostVisits) {
        const Cell cell = std::get<Cell>(open.top());
        open.pop();
        const int move = visits[keyOf(cell)].moves + 1;
        for (const Cell heading : headings) {
            const Cell next = cell + heading;
            if (!isOpen(next, move)) {
                continue;
            }
            if (const auto [visit, isNew] = visits.try_emplace(keyOf(next)); isNew || move < visit->second.moves) {
                visit->second = {cell, move};
                const int rest = std::abs(goal.x - next.x) + std::abs(goal.y - next.y);
                open.emplace(move + rest, rest, next);
            }
        }
    }
    m_work += cellWork * std::ssize(visits);
    Path path;
    for (Cell cell = goal; cell != head() && visits.contains(keyOf(cell)); cell = visits[keyOf(cell)].from) {
        path.push_back(cell);
    }
    std::ranges::reverse(path);
    return path;
}

Scout Scout::after(const Path& path, Cell apple) const {
    Path body = m_body;
    body.insert(body.end(), path.begin(), path.end());
    const Cell heading = body.back() - body[body.size() - 2];
    body.erase(body.begin(), body.begin() + std::ssize(path) - int{path.back() == apple});
    return {m_board, std::move(body), heading, m_tail, m_work};
}

int Scout::movesToTail() const {
    return m_body.size() == 1 ? int{!moves().empty()} : static_cast<int>(pathTo(m_body.front()).size());
}

int Scout::room() const {
    Path found{head()};
    std::unordered_set<int> seen{keyOf(head())};
    for (std::size_t index = 0; index < found.size() && found.size() <= 2 * m_body.size(); ++index) {
        for (const Cell heading : headings) {
            const Cell next = found[index] + heading;
            if (isOpen(next, 1) && seen.insert(keyOf(next)).second) {
                found.push_back(next);
            }
        }
    }
    m_work += cellWork * std::ssize(found);
    return static_cast<int>(std::min(found.size() - 1, 2 * m_body.size()));
}

} // namespace cellblock::snake
