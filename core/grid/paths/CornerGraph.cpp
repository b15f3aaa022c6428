#include "grid/paths/CornerGraph.h"

namespace cellblock::paths {

CornerGraph::CornerGraph(const CornerMap& map) : m_firstLinks{0} {
    map.corners().forEach([&](Cell corner) {
        map.scan(corner, allHeadings, CornerMap::maxSide, m_links);
        m_firstLinks.push_back(static_cast<std::uint32_t>(m_links.size()));
    });
    dropHeadingsWithNoLink();
}

void CornerGraph::dropHeadingsWithNoLink() {
    std::vector<HeadingSet> exits(cornerCount());
    for (CornerId corner = 0; corner < cornerCount(); ++corner) {
        for (const Link& link : linksOf(corner)) {
            exits[corner] |= link.heading;
        }
    }
    for (Link& link : m_links) {
        link.onward &= exits[link.corner];
    }
}

} // namespace cellblock::paths
