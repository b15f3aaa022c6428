#include "grid/paths/Landmarks.h"

namespace cellblock::paths {
namespace {

/// Corners and links visited for all landmarks together; sized to keep preparation at 512x512 within 100 ms.
constexpr std::size_t workBudget = 5'000'000;
/// A corner takes as long as this many links.
constexpr std::size_t workPerCorner = 4;

std::size_t affordableCount(const CornerGraph& graph) {
    const std::size_t workPerLandmark = graph.cornerCount() * workPerCorner + graph.linkCount() + 1;
    return std::min(workBudget / workPerLandmark, Landmarks::maxCount);
}

/// Dijkstra's search with a ring of buckets, each one cell of distance wide, for a queue. No link is shorter than
/// that, so the order within a bucket does not matter.
class Flood {
public:
    explicit Flood(const CornerGraph& graph) : m_graph(graph), m_distances(graph.cornerCount(), unlimitedCost) {
        PathCost longestLink = 0;
        for (CornerId corner = 0; corner < graph.cornerCount(); ++corner) {
            for (const Link& link : graph.linksOf(corner)) {
                longestLink = std::max(longestLink, link.cost());
            }
        }
        m_buckets.resize(std::bit_ceil(bucketOf(longestLink) + 2));
    }

    /// Calls `visit` with each corner of the region of `source` and its distance from there.
    template <typename Visit>
    void from(CornerId source, Visit visit) {
        enqueue(source, 0);
        for (std::size_t current = 0; m_queued > 0; ++current) {
            std::vector<CornerId>& bucket = m_buckets[current & (m_buckets.size() - 1)];
            for (const CornerId corner : bucket) {
                if (bucketOf(m_distances[corner]) == current) {
                    settle(corner);
                }
            }
            m_queued -= bucket.size();
            bucket.clear();
        }
        for (const CornerId corner : m_settled) {
            visit(corner, std::exchange(m_distances[corner], unlimitedCost));
        }
        m_settled.clear();
    }

private:
    static std::size_t bucketOf(PathCost distance) { return static_cast<std::uint64_t>(distance) / straightCost; }

    void settle(CornerId corner) {
        m_settled.push_back(corner);
        const PathCost here = m_distances[corner];
        for (const Link& link : m_graph.linksOf(corner)) {
            if (const PathCost distance = here + link.cost(); distance < m_distances[link.corner]) {
                enqueue(link.corner, distance);
            }
        }
    }

    void enqueue(CornerId corner, PathCost distance) {
        const std::size_t bucket = bucketOf(distance);
        if (bucket != bucketOf(std::exchange(m_distances[corner], distance))) {
            m_buckets[bucket & (m_buckets.size() - 1)].push_back(corner);
            ++m_queued;
        }
    }

    const CornerGraph& m_graph;
    std::vector<PathCost> m_distances;
    std::vector<std::vector<CornerId>> m_buckets;
    std::size_t m_queued = 0;
    std::vector<CornerId> m_settled;
};

} // namespace

Landmarks::Landmarks(const CornerGraph& graph)
    : m_count(affordableCount(graph)),
      m_lines((m_count + Line::capacity - 1) / Line::capacity),
      m_distances(graph.cornerCount() * m_lines) {
    Flood flood(graph);
    std::vector<PathCost> toNearestLandmark(graph.cornerCount(), unlimitedCost);
    for (CornerId first = 0; first < graph.cornerCount(); ++first) {
        if (toNearestLandmark[first] != unlimitedCost) {
            continue;
        }
        // A region's first corner is on its top edge. Each further landmark is the corner farthest from the others.
        CornerId farthest = first;
        for (std::size_t landmark = 0; landmark < m_count; ++landmark) {
            PathCost widestGap = 0;
            flood.from(farthest, [&](CornerId corner, PathCost distance) {
                m_distances[corner * m_lines + landmark / Line::capacity].set(landmark % Line::capacity, distance);
                PathCost& gap = toNearestLandmark[corner];
                gap = std::min(gap, distance);
                if (gap > widestGap) {
                    widestGap = gap;
                    farthest = corner;
                }
            });
        }
    }
}

Landmarks::Distances Landmarks::distancesVia(std::span<const Link> links) const {
    Distances result;
    for (std::size_t landmark = 0; landmark < m_count; ++landmark) {
        result[landmark / Line::capacity].set(landmark % Line::capacity, unlimitedCost);
    }
    for (const Link& link : links) {
        const auto cost = static_cast<double>(link.cost());
        for (std::size_t line = 0; line < m_lines; ++line) {
            auto& best = result[line].pairs;
            const auto& from = m_distances[link.corner * m_lines + line].pairs;
            for (std::size_t pair = 0; pair < best.size(); ++pair) {
                const Pair via = from[pair] + cost;
                best[pair] = best[pair] < via ? best[pair] : via;
            }
        }
    }
    return result;
}

} // namespace cellblock::paths
