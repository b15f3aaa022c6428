#pragma once

#include <algorithm>
#include <numeric>
#include <vector>

namespace cellblock {

/// Sets of the numbers below `count`, each at first alone in its own.
class DisjointSets {
public:
    explicit DisjointSets(int count) : m_parents(count) { std::iota(m_parents.begin(), m_parents.end(), 0); }

    /// The least member of its set.
    int rootOf(int member) {
        while (m_parents[member] != member) {
            m_parents[member] = m_parents[m_parents[member]];
            member = m_parents[member];
        }
        return member;
    }

    /// False if they were in one set already.
    bool join(int a, int b) {
        a = rootOf(a);
        b = rootOf(b);
        m_parents[std::max(a, b)] = std::min(a, b);
        return a != b;
    }

    /// The root of each member.
    std::vector<int> roots() && {
        // No parent is greater than its child, so it has its root by the time that the child asks.
        for (int& parent : m_parents) {
            parent = m_parents[parent];
        }
        return std::move(m_parents);
    }

private:
    std::vector<int> m_parents;
};

} // namespace cellblock
