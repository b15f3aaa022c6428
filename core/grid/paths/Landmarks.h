#pragma once

#include "grid/paths/CornerGraph.h"

namespace cellblock::paths {

/// The true distance from a few far-flung corners of each region to all its other corners. Two cells are at least as
/// far apart as their distances from a landmark differ, which tells A* of the walls between them.
class Landmarks {
public:
    static constexpr std::size_t maxCount = 16;

    /// Two distances that one instruction works on. A double holds any cost exactly, and every 64-bit processor can
    /// take the greater of two pairs of them, which is not so for integers of that size.
    using Pair = double __attribute__((vector_size(2 * sizeof(double))));

    /// Distances from eight landmarks, which fill one cache line. Spare places hold 0, which tells nothing.
    struct alignas(64) Line {
        static constexpr std::size_t capacity = 8;
        std::array<Pair, capacity / 2> pairs{};

        void set(std::size_t place, PathCost distance) { pairs[place / 2][place % 2] = static_cast<double>(distance); }
    };

    /// One cell's distance from each landmark of its region.
    using Distances = std::array<Line, maxCount / Line::capacity>;

    /// A larger graph gets fewer landmarks, so that the work is bounded.
    explicit Landmarks(const CornerGraph& graph);

    /// For the cell that has these links. A corner passes one link of no length to itself.
    Distances distancesVia(std::span<const Link> links) const;

    /// No path from `corner` to the cell at `target`, which is in the same region, costs less.
    PathCost lowerBound(CornerId corner, const Distances& target) const {
        Pair most{};
        for (std::size_t line = 0; line < m_lines; ++line) {
            const auto gap = [&](std::size_t pair) {
                const Pair difference = m_distances[corner * m_lines + line].pairs[pair] - target[line].pairs[pair];
                return greater(difference, -difference);
            };
            most = greater(most, greater(greater(gap(0), gap(1)), greater(gap(2), gap(3))));
        }
        return static_cast<PathCost>(greater(most, Pair{most[1], most[0]})[0]);
    }

private:
    static Pair greater(Pair a, Pair b) { return a > b ? a : b; }

    std::size_t m_count;
    std::size_t m_lines;

    /// `m_lines` for each corner.
    std::vector<Line> m_distances;
};

} // namespace cellblock::paths
