#include "games/platformer/ExitDistances.h"

#include "grid/Cells.h"

#include <algorithm>
#include <queue>

namespace cellblock::platformer {

ExitDistances::ExitDistances(const Course& course, const std::stop_token& stop)
    : m_size(course.level.size()), m_distances(static_cast<std::size_t>(m_size.width()) * m_size.height(), sealed) {
    std::queue<Cell> pending;
    const auto reach = [&](Cell cell, int distance) {
        if (cell.isInside(m_size) && at(cell) == sealed && course.isOpen(cell)) {
            m_distances[indexOf(cell)] = distance;
            pending.push(cell);
        }
    };
    for (const Item& item : course.items) {
        if (item.type == &exitType) {
            reach(item.cell, 0);
        }
    }
    for (; !pending.empty() && !stop.stop_requested(); pending.pop()) {
        const Cell cell = pending.front();
        for (const Cell side : sideSteps) {
            reach(cell + side, at(cell) + 1);
        }
    }
}

std::size_t ExitDistances::indexOf(Cell cell) const {
    return static_cast<std::size_t>(std::clamp(cell.y, 0, m_size.height() - 1)) * m_size.width() +
           std::clamp(cell.x, 0, m_size.width() - 1);
}

} // namespace cellblock::platformer
