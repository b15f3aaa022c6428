#include "grid/paths/Regions.h"

#include "grid/DisjointSets.h"

namespace cellblock::paths {
namespace {

BitGrid runStarts(const BitGrid& open) {
    BitGrid starts(open.size());
    for (int y = 0; y < open.height(); ++y) {
        const BitRow row = open.row(y);
        for (std::size_t index = 0; index < row.size(); ++index) {
            starts.row(y)[index] = row[index] & ~leftNeighbours(row, index);
        }
    }
    return starts;
}

} // namespace

Regions::Regions(const BitGrid& open) : m_runStarts(runStarts(open)) {
    DisjointSets runs(static_cast<int>(m_runStarts.count()));
    const auto joinWithRunAbove = [&](Cell cell) { runs.join(runAt(cell), runAt({cell.x, cell.y - 1})); };
    // A diagonal move needs both cells beside it, so it joins nothing that straight moves do not.
    for (int y = 1; y < open.height(); ++y) {
        for (std::size_t index = 0; index < open.row(y).size(); ++index) {
            const Word touching = open.row(y)[index] & open.row(y - 1)[index];
            forEachCell(touching & ~(touching << 1), index, y, joinWithRunAbove);
        }
    }
    m_labels = std::move(runs).roots();
}

} // namespace cellblock::paths
