#pragma once

#include "grid/Pathfinder.h"

#include <algorithm>

namespace cellblock::paths {

/// The nodes that A* has yet to expand: lowest f first and, among equals, the newest, which follows one of many
/// equally good paths to its end. No two entries tie, so the order is the same with every standard library.
class OpenList {
public:
    bool isEmpty() const { return m_heap.empty() && m_ties.empty(); }

    void clear() {
        m_heap.clear();
        m_ties.clear();
        m_lowestF = -1;
    }

    /// `f` is no lower than that of the last node taken.
    void add(PathCost f, std::uint32_t node) {
        if (f == m_lowestF) {
            m_ties.push_back(node);
        } else {
            m_heap.emplace_back(f, node);
            std::push_heap(m_heap.begin(), m_heap.end());
        }
    }

    std::uint32_t take() {
        if (!m_ties.empty()) {
            const std::uint32_t node = m_ties.back();
            m_ties.pop_back();
            return node;
        }
        std::pop_heap(m_heap.begin(), m_heap.end());
        const Entry best = m_heap.back();
        m_heap.pop_back();
        m_lowestF = best.f;
        return best.node;
    }

private:
    struct Entry {
        PathCost f;
        std::uint32_t node;

        /// "Is taken after".
        bool operator<(const Entry& other) const { return f + (node < other.node) > other.f; }
    };

    std::vector<Entry> m_heap;
    /// With a good estimate most nodes have the f of their parent, and these bypass the heap.
    std::vector<std::uint32_t> m_ties;
    PathCost m_lowestF = -1;
};

} // namespace cellblock::paths
