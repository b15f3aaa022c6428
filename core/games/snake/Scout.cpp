#include "games/snake/Scout.h"

#include <algorithm>

namespace cellblock::snake {
namespace {

constexpr int mostVisits = 50'000;

/// What a cell costs here, in the planner's units of work.
constexpr int cellWork = 6;

constexpr int fieldBits = 14;
constexpr int fieldMask = (1 << fieldBits) - 1;

/// Sorts by the estimate of the whole way, then of the rest of it, then by the cell.
std::uint64_t entryFor(int moves, int rest, Cell cell) {
    auto entry = static_cast<std::uint64_t>(moves) + rest;
    for (const int field : {rest, cell.x, cell.y}) {
        entry = entry << fieldBits | static_cast<std::uint64_t>(field);
    }
    return entry;
}

Cell cellOf(std::uint64_t entry) {
    return {static_cast<int>(entry >> fieldBits & fieldMask), static_cast<int>(entry & fieldMask)};
}

} // namespace

Scout::Scout(const Board& board, Path body, Cell heading, Tail tail, Notebook& notebook)
    : m_board(board), m_body(std::move(body)), m_heading(heading), m_tail(tail), m_notebook(notebook) {
    m_notebook.work += cellWork * std::ssize(m_body);
}

void Scout::begin() const {
    m_notebook.opens.clear();
    int move = m_board.solidTail ? 1 : 0;
    for (const Cell cell : m_body) {
        m_notebook.opens.set(cell, ++move);
    }
    m_notebook.visits.clear();
    m_notebook.visits.set(head(), {});
}

bool Scout::isOpen(Cell cell, int move) const {
    if (!m_board.floor.test(cell) || (move == 1 && cell == head() - m_heading)) {
        return false;
    }
    const int* opens = m_notebook.opens.find(cell);
    return opens == nullptr || *opens <= (m_tail == Tail::Moves ? move : 1);
}

Path Scout::moves() const {
    begin();
    Path cells;
    for (const Cell heading : sideSteps) {
        if (isOpen(head() + heading, 1)) {
            cells.push_back(head() + heading);
        }
    }
    return cells;
}

Path Scout::pathTo(Cell goal) const {
    begin();
    auto& visits = m_notebook.visits;
    std::vector<std::uint64_t>& open = m_notebook.queue;
    open.assign(1, entryFor(0, 0, head()));
    while (!open.empty() && visits.find(goal) == nullptr && visits.size() < mostVisits) {
        std::ranges::pop_heap(open, std::greater());
        const Cell cell = cellOf(open.back());
        open.pop_back();
        const int move = visits.find(cell)->moves + 1;
        for (std::uint32_t side = 0; side < sideSteps.size(); ++side) {
            const Cell next = cell + sideSteps[side];
            if (!isOpen(next, move)) {
                continue;
            }
            if (const Notebook::Visit* known = visits.find(next); known == nullptr || move < known->moves) {
                visits.set(next, {side, static_cast<std::uint32_t>(move)});
                open.push_back(entryFor(move, std::abs(goal.x - next.x) + std::abs(goal.y - next.y), next));
                std::ranges::push_heap(open, std::greater());
            }
        }
    }
    m_notebook.work += std::int64_t{cellWork} * visits.size();
    Path path;
    for (Cell cell = goal; cell != head() && visits.find(cell) != nullptr;
         cell = cell - sideSteps[visits.find(cell)->side]) {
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
    return {m_board, std::move(body), heading, m_tail, m_notebook};
}

int Scout::movesToTail() const {
    return m_body.size() == 1 ? int{!moves().empty()} : static_cast<int>(pathTo(m_body.front()).size());
}

int Scout::room() const {
    Path found{head()};
    begin();
    for (std::size_t index = 0; index < found.size() && found.size() <= 2 * m_body.size(); ++index) {
        for (const Cell heading : sideSteps) {
            const Cell next = found[index] + heading;
            if (isOpen(next, 1) && m_notebook.visits.find(next) == nullptr) {
                m_notebook.visits.set(next, {});
                found.push_back(next);
            }
        }
    }
    m_notebook.work += cellWork * std::ssize(found);
    return static_cast<int>(std::min(found.size() - 1, 2 * m_body.size()));
}

} // namespace cellblock::snake
