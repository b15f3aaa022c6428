#include "grid/paths/Regions.h"

#include <numeric>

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

Regions::Regions(const BitGrid& open) : m_runStarts(runStarts(open)), m_labels(m_runStarts.count()) {
    std::iota(m_labels.begin(), m_labels.end(), 0U);
    // A diagonal move needs both cells beside it, so it joins nothing that straight moves do not.
    for (int y = 1; y < open.height(); ++y) {
        for (std::size_t index = 0; index < open.row(y).size(); ++index) {
            const Word touching = open.row(y)[index] & open.row(y - 1)[index];
            forEachCell(touching & ~(touching << 1), index, y, [this](Cell cell) { joinWithRunAbove(cell); });
        }
    }
    for (std::uint32_t& label : m_labels) {
        label = m_labels[label];
    }
}

std::uint32_t Regions::rootOf(std::uint32_t run) {
    while (m_labels[run] != run) {
        m_labels[run] = m_labels[m_labels[run]];
        run = m_labels[run];
    }
    return run;
}

void Regions::joinWithRunAbove(Cell cell) {
    const std::uint32_t here = rootOf(m_runStarts.numberAt(cell));
    const std::uint32_t above = rootOf(m_runStarts.numberAt({cell.x, cell.y - 1}));
    m_labels[std::max(here, above)] = std::min(here, above);
}

} // namespace cellblock::paths
