#include "grid/Line.h"

#include <algorithm>

namespace cellblock {

std::vector<Cell> lineCells(Cell from, Cell to) {
    const Cell delta = to - from;
    const std::int64_t steps = std::max(std::abs(delta.x), std::abs(delta.y));
    const auto along = [&](int length, std::int64_t step) {
        const auto rounded = static_cast<int>((2 * step * std::abs(length) + steps) / (2 * steps));
        return length < 0 ? -rounded : rounded;
    };
    std::vector<Cell> cells{from};
    for (std::int64_t step = 1; step <= steps; ++step) {
        cells.push_back(from + Cell{along(delta.x, step), along(delta.y, step)});
    }
    return cells;
}

QRect rectBetween(Cell a, Cell b) {
    return a.rect() | b.rect();
}

Cell clamped(Cell cell, QSize size) {
    return {std::clamp(cell.x, 0, size.width() - 1), std::clamp(cell.y, 0, size.height() - 1)};
}

} // namespace cellblock
