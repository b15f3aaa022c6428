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

    /// One cell's distance from each landmark of its region.
    using Distances = std::array<Pair, maxCount / 2>;

    /// A larger graph gets fewer landmarks, so that the work is bounded.
    explicit Landmarks(const CornerGraph& graph);

    /// For the cell that has these links. A corner passes one link of no length to itself.
    Distances distancesVia(std::span<const Link> links) const;

    /// No path from `corner` to the cell at `target`, which is in the same region, costs less.
    PathCost lowerBound(CornerId corner, const Distances& target) const {
        const Pair* distances = m_distances.data() + corner * m_pairs;
        Pair most{};
        Pair least{};
        for (std::size_t pair = 0; pair < m_pairs; ++pair) {
            const Pair difference = distances[pair] - target[pair];
            most = most > difference ? most : difference;
            least = least < difference ? least : difference;
        }
        const Pair bounds = most > -least ? most : -least;
        return static_cast<PathCost>(bounds[0] > bounds[1] ? bounds[0] : bounds[1]);
    }

private:
    std::size_t m_count;
    std::size_t m_pairs;

    /// `m_pairs` for each corner.
    std::vector<Pair> m_distances;
};

} // namespace cellblock::paths
