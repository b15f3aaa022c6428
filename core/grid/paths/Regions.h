#pragma once

#include "grid/paths/NumberedCells.h"

namespace cellblock::paths {

/// Tells at once whether any path joins two open cells. It labels whole runs of open cells, row by row.
class Regions {
public:
    explicit Regions(const BitGrid& open);

    bool areJoined(Cell a, Cell b) const {
        return m_labels[m_runStarts.numberAt(a)] == m_labels[m_runStarts.numberAt(b)];
    }

private:
    std::uint32_t rootOf(std::uint32_t run);
    void joinWithRunAbove(Cell cell);

    NumberedCells m_runStarts;
    /// For each run, an earlier run of its region or itself; once built, the first run of its region.
    std::vector<std::uint32_t> m_labels;
};

} // namespace cellblock::paths
