#pragma once

#include "grid/paths/NumberedCells.h"

namespace cellblock::paths {

/// Tells at once whether any path joins two open cells. It labels whole runs of open cells, row by row.
class Regions {
public:
    explicit Regions(const BitGrid& open);

    bool areJoined(Cell a, Cell b) const { return m_labels[runAt(a)] == m_labels[runAt(b)]; }

private:
    int runAt(Cell cell) const { return static_cast<int>(m_runStarts.numberAt(cell)); }

    NumberedCells m_runStarts;
    /// For each run, the first run of its region.
    std::vector<int> m_labels;
};

} // namespace cellblock::paths
