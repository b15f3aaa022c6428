#pragma once

#include "grid/paths/CornerGraph.h"

namespace cellblock::paths {

/// The true distance from a few far-flung corners of each region to all its other corners. Two cells are at least as
/// far apart as their distances from a landmark differ, which tells A* of the walls between them.
class Landmarks {
public:
    static constexpr std::size_t maxCount = 16;

    /// One cell's distance from each landmark of its region.
    using Distances = std::array<PathCost, maxCount>;

    /// A larger graph gets fewer landmarks, so that the work is bounded.
    explicit Landmarks(const CornerGraph& graph);

    /// For the cell that has these links. A corner passes one link of no length to itself.
    Distances distancesVia(std::span<const Link> links) const;

    /// No path from `corner` to the cell at `target`, which is in the same region, costs less.
    PathCost lowerBound(CornerId corner, const Distances& target) const {
        const PathCost* distances = m_distances.data() + corner * m_count;
        PathCost bound = 0;
        for (std::size_t landmark = 0; landmark < m_count; ++landmark) {
            bound = std::max(bound, std::abs(distances[landmark] - target[landmark]));
        }
        return bound;
    }

private:
    std::size_t m_count;
    /// `m_count` for each corner.
    std::vector<PathCost> m_distances;
};

} // namespace cellblock::paths
