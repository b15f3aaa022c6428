#include "grid/Ray.h"

namespace cellblock {
namespace {

std::optional<Cell> blockerOfStep(const BitGrid& clear, Cell cell, Cell ahead) {
    if (ahead.x != cell.x && ahead.y != cell.y) {
        for (const Cell beside : {Cell{ahead.x, cell.y}, Cell{cell.x, ahead.y}}) {
            if (!clear.test(beside)) {
                return beside;
            }
        }
    }
    return clear.test(ahead) ? std::nullopt : std::optional(ahead);
}

} // namespace

Ray castRay(const BitGrid& clear, Vec from, Vec to) {
    const Vec line = to - from;
    const Vec extent{std::abs(line.x), std::abs(line.y)};
    const Cell way{sign(line.x), sign(line.y)};
    const Cell last = to.cell();
    Cell cell = from.cell();

    // How far the next grid line is from the start, along each axis.
    const Vec offCentre = from - centreOf(cell);
    Vec next{halfCell - way.x * offCentre.x, halfCell - way.y * offCentre.y};
    while (cell != last) {
        const bool moreColumns = cell.x != last.x;
        const bool moreRows = cell.y != last.y;
        const std::int64_t order = cross(next, extent);
        const bool newColumn = moreColumns && (!moreRows || order <= 0);
        const bool newRow = moreRows && (!moreColumns || order >= 0);
        const Cell ahead{cell.x + (newColumn ? way.x : 0), cell.y + (newRow ? way.y : 0)};
        if (const std::optional<Cell> blocker = blockerOfStep(clear, cell, ahead)) {
            const Vec travelled = newColumn ? scaled(line, next.x, extent.x) : scaled(line, next.y, extent.y);
            return {from, from + travelled, blocker};
        }
        next = next + Vec{newColumn ? oneCell : 0, newRow ? oneCell : 0};
        cell = ahead;
    }
    return {from, to, std::nullopt};
}

} // namespace cellblock
