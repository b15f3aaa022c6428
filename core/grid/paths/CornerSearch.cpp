#include "grid/paths/CornerSearch.h"

#include "grid/paths/Legs.h"

namespace cellblock::paths {

std::optional<Path> CornerSearch::run(const Query& query) {
    begin(query);
    while (!m_open.isEmpty()) {
        const NodeId id = m_open.take();
        if (std::exchange(m_nodes[id].expanded, true)) {
            continue;
        }
        if (id == goalNode) {
            return pathToGoal();
        }
        expand(id);
    }
    return std::nullopt;
}

SearchTrace CornerSearch::trace() const {
    SearchTrace result;
    for (const Node& node : m_nodes) {
        if (node.g != unlimitedCost) {
            result.push_back({node.cell, m_nodes[node.parent].cell, node.g, node.h, node.expanded});
        }
    }
    return result;
}

void CornerSearch::begin(const Query& query) {
    m_query = query;
    m_idBase += static_cast<NodeId>(m_nodes.size());
    if (m_idBase > maxIdBase) {
        m_nodeOfCorner.clear();
        m_idBase = 1;
    }
    m_nodes.clear();
    m_open.clear();
    m_nodeOfCorner.resize(std::max<std::size_t>(m_nodeOfCorner.size(), query.map->corners().count()));
    addEnd(query.start);
    addEnd(query.goal);
    linkGoal();
    reach(startNode, startNode, 0, allHeadings);
}

void CornerSearch::addEnd(Cell cell) {
    const NumberedCells& corners = m_query.map->corners();
    addNode(cell, corners.contains(cell) ? corners.numberAt(cell) : noCorner);
}

/// Links lead only to corners, so those that lead to any other goal are found from its side.
void CornerSearch::linkGoal() {
    if (const CornerId corner = m_nodes[goalNode].corner; corner != noCorner) {
        m_scanned.assign(1, Link(corner, 0, allHeadings, {}));
    } else {
        for (const Link& link : scan(m_query.goal, allHeadings, m_query.costLimit)) {
            m_nodes[addNode(m_query.goal + link.offset(), link.corner)].linksToGoal = true;
        }
    }
    if (m_query.tables) {
        m_goalDistances = m_query.tables->landmarks.distancesVia(m_scanned);
    }
}

inline CornerSearch::NodeId CornerSearch::addNode(Cell cell, CornerId corner) {
    const auto id = static_cast<NodeId>(m_nodes.size());
    m_nodes.emplace_back(cell, corner);
    if (corner != noCorner) {
        m_nodeOfCorner[corner] = m_idBase + id;
    }
    return id;
}

std::span<const Link> CornerSearch::scan(Cell cell, HeadingSet headings, PathCost costLeft) {
    const auto moves = static_cast<int>(std::min<PathCost>(costLeft / straightCost, CornerMap::maxSide));
    m_scanned.clear();
    m_query.map->scan(cell, headings, moves, m_scanned);
    return m_scanned;
}

inline PathCost CornerSearch::estimate(const Node& node) const {
    const PathCost unobstructed = octileCost(m_query.goal - node.cell);
    if (!m_query.tables || node.corner == noCorner) {
        return unobstructed;
    }
    return std::max(unobstructed, m_query.tables->landmarks.lowerBound(node.corner, m_goalDistances));
}

void CornerSearch::expand(NodeId id) {
    // Adding nodes may move this one. Copying all of it, just after `run` wrote a part, would stall the processor.
    const Cell cell = m_nodes[id].cell;
    const CornerId corner = m_nodes[id].corner;
    const PathCost g = m_nodes[id].g;
    const HeadingSet onward = m_nodes[id].onward;
    if (m_nodes[id].linksToGoal) {
        reach(goalNode, id, g + octileCost(m_query.goal - cell), allHeadings);
        return;
    }
    const std::span<const Link> links = m_query.tables && corner != noCorner
                                            ? m_query.tables->graph.linksOf(corner)
                                            : scan(cell, onward, m_query.costLimit - g);
    for (const Link& link : links) {
        if ((onward & link.heading) == 0) {
            continue;
        }
        if (const NodeId entry = m_nodeOfCorner[link.corner]; entry >= m_idBase) {
            reach(entry - m_idBase, id, g + link.cost(), link.onward);
        } else if (link.onward != 0) {
            reach(addNode(cell + link.offset(), link.corner), id, g + link.cost(), link.onward);
        }
    }
}

inline void CornerSearch::reach(NodeId id, NodeId parent, PathCost g, HeadingSet onward) {
    Node& node = m_nodes[id];
    if (g >= node.g) {
        return;
    }
    if (node.g == unlimitedCost) {
        node.h = estimate(node);
    }
    node.g = g;
    node.parent = parent;
    node.onward = onward;
    if (g + node.h <= m_query.costLimit) {
        m_open.add(g + node.h, id);
    }
}

Path CornerSearch::pathToGoal() {
    m_stops.clear();
    for (NodeId id = goalNode; id != startNode; id = m_nodes[id].parent) {
        m_stops.push_back(m_nodes[id].cell);
    }
    m_stops.push_back(m_query.start);
    std::ranges::reverse(m_stops);
    return {turnsThrough(m_stops), m_nodes[goalNode].g};
}

} // namespace cellblock::paths
