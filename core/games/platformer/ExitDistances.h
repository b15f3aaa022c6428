#pragma once

#include "games/platformer/Course.h"

#include <stop_token>

namespace cellblock::platformer {

/// How many cells it is to the nearest exit for something that could fly.
class ExitDistances {
public:
    static constexpr int sealed = -1;

    ExitDistances(const Course& course, const std::stop_token& stop);

    /// A cell outside the level counts as the nearest one inside.
    int at(Cell cell) const { return m_distances[indexOf(cell)]; }

private:
    std::size_t indexOf(Cell cell) const;

    QSize m_size;
    std::vector<int> m_distances;
};

} // namespace cellblock::platformer
