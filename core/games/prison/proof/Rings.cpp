#include "games/prison/proof/Rings.h"

#include "grid/Cells.h"

#include <algorithm>

namespace cellblock::prison {

Rings::Rings(const BitGrid& walkable, std::span<const Cell> goals, Cell start, int beyond, Budget& budget)
    : m_start(start), m_beyond(beyond), m_cells(walkable.size()) {
    const auto offer = [&](Cell cell) {
        if (walkable.test(cell) && !m_cells.test(cell)) {
            m_cells.row(cell.y)[cell.x / CellSet::wordBits] |= CellSet::bitOf(cell);
            m_order.push_back(cell);
        }
    };
    std::ranges::for_each(goals, offer);
    std::optional<int> startRing;
    for (int distance = 0; m_ringStarts.back() < std::ssize(m_order); ++distance) {
        const int first = m_ringStarts.back();
        m_ringStarts.push_back(static_cast<int>(m_order.size()));
        budget.spend((m_ringStarts.back() - first) * std::int64_t{sizeof(Cell)});
        if (!startRing && m_cells.test(start)) {
            startRing = distance;
        }
        if (budget.isSpent() || (startRing && distance >= *startRing + beyond)) {
            break;
        }
        for (int index = first; index < m_ringStarts.back(); ++index) {
            for (const Cell step : sideSteps) {
                offer(m_order[index] + step);
            }
        }
    }
    m_nearest = startRing.value_or(0);
}

std::span<const Cell> Rings::ring(int distance) const {
    if (distance + 1 >= std::ssize(m_ringStarts)) {
        return {};
    }
    return std::span(m_order).subspan(m_ringStarts[distance], m_ringStarts[distance + 1] - m_ringStarts[distance]);
}

bool Rings::follow(const CellSet& front) {
    if (m_nearest == 0 || std::ranges::none_of(ring(m_nearest - 1), [&](Cell cell) { return front.test(cell); })) {
        return false;
    }
    for (const Cell cell : ring(m_nearest + m_beyond)) {
        m_cells.set(cell, false);
    }
    --m_nearest;
    return true;
}

std::vector<Cell> Rings::walk(bool diagonals) const {
    std::vector<Cell> cells{m_start};
    for (int distance = m_nearest - 1; distance >= 0; --distance) {
        const Cell from = cells.back();
        const std::span<const Cell> twoOn = diagonals && distance > 0 ? ring(distance - 1) : std::span<const Cell>();
        const auto diagonal = std::ranges::find_if(twoOn, [&](Cell cell) {
            return std::abs(cell.x - from.x) == 1 && std::abs(cell.y - from.y) == 1 && m_cells.test({cell.x, from.y}) &&
                   m_cells.test({from.x, cell.y});
        });
        if (diagonal != twoOn.end()) {
            cells.push_back(*diagonal);
            --distance;
        } else {
            cells.push_back(*std::ranges::find_if(
                ring(distance), [&](Cell cell) { return std::abs(cell.x - from.x) + std::abs(cell.y - from.y) == 1; }));
        }
    }
    return cells;
}

} // namespace cellblock::prison
