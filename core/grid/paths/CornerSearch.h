#pragma once

#include "grid/paths/Landmarks.h"
#include "grid/paths/OpenList.h"

namespace cellblock::paths {

/// What makes long searches fast, and takes time to build.
struct SearchTables {
    explicit SearchTables(const CornerMap& map) : graph(map), landmarks(graph) {}

    CornerGraph graph;
    Landmarks landmarks;
};

struct Query {
    const CornerMap* map = nullptr;
    /// Without tables the search scans for links as it goes. With them, start and goal must share a region.
    const SearchTables* tables = nullptr;
    /// Open cells with no direct path between them.
    Cell start;
    Cell goal;
    /// Longer paths are not looked for.
    PathCost costLimit = unlimitedCost;
};

/// A* from corner to corner. One object serves any number of queries on any maps, reusing its memory.
class CornerSearch {
public:
    std::optional<Path> run(const Query& query);

    /// The nodes that the last run reached.
    SearchTrace trace() const;

private:
    using NodeId = std::uint32_t;
    static constexpr NodeId startNode = 0;
    static constexpr NodeId goalNode = 1;
    /// Leaves room for a node on every cell of the largest grid.
    static constexpr NodeId maxIdBase = 1U << 31;
    static constexpr CornerId noCorner = ~CornerId{0};

    struct Node {
        Node(Cell place, CornerId number) : cell(place), corner(number) {}

        Cell cell;
        CornerId corner;
        NodeId parent = startNode;
        PathCost g = unlimitedCost;
        PathCost h = 0;
        HeadingSet onward = allHeadings;
        bool linksToGoal = false;
        bool expanded = false;
    };

    void begin(const Query& query);
    void addEnd(Cell cell);
    void linkGoal();
    NodeId addNode(Cell cell, CornerId corner);
    std::span<const Link> scan(Cell cell, HeadingSet headings, PathCost costLeft);
    PathCost estimate(const Node& node) const;
    void expand(NodeId id);
    void reach(NodeId id, NodeId parent, PathCost g, HeadingSet onward);
    Path pathToGoal();

    Query m_query;
    Landmarks::Distances m_goalDistances{};
    std::vector<Node> m_nodes;
    /// Node ids plus `m_idBase`, which grows from run to run, so that older entries need no clearing.
    std::vector<NodeId> m_nodeOfCorner;
    NodeId m_idBase = 1;
    OpenList m_open;
    std::vector<Link> m_scanned;
    std::vector<Cell> m_stops;
};

} // namespace cellblock::paths
