#pragma once

#include "grid/paths/CornerMap.h"

namespace cellblock::paths {

/// The links of every corner, scanned once and stored.
class CornerGraph {
public:
    explicit CornerGraph(const CornerMap& map);

    std::size_t cornerCount() const { return m_firstLinks.size() - 1; }
    std::size_t linkCount() const { return m_links.size(); }

    std::span<const Link> linksOf(CornerId corner) const {
        return {m_links.data() + m_firstLinks[corner], m_links.data() + m_firstLinks[corner + 1]};
    }

private:
    void dropHeadingsWithNoLink();

    std::vector<std::uint32_t> m_firstLinks;
    std::vector<Link> m_links;
};

} // namespace cellblock::paths
