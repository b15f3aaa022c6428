#include "grid/paths/CornerMap.h"

namespace cellblock::paths {
namespace {

/// Marks the cells of row `y` that have the tip of a wall diagonally next to them in row `besideY`.
void markCorners(const BitGrid& open, int y, int besideY, BitGrid& corners) {
    const BitRow row = open.row(y);
    const BitRow beside = open.row(besideY);
    for (std::size_t index = 0; index < row.size(); ++index) {
        const Word tipLeft = leftNeighbours(row, index) & ~leftNeighbours(beside, index);
        const Word tipRight = rightNeighbours(row, index) & ~rightNeighbours(beside, index);
        corners.row(y)[index] |= row[index] & beside[index] & (tipLeft | tipRight);
    }
}

BitGrid findCorners(const BitGrid& open) {
    BitGrid corners(open.size());
    for (int y = 1; y < open.height(); ++y) {
        markCorners(open, y, y - 1, corners);
        markCorners(open, y - 1, y, corners);
    }
    return corners;
}

BitGrid without(BitGrid grid, const NumberedCells& cells) {
    for (int y = 0; y < grid.height(); ++y) {
        std::ranges::transform(grid.row(y), cells.row(y), grid.row(y).begin(), [](Word a, Word b) { return a & ~b; });
    }
    return grid;
}

} // namespace

/// Finds the links of one cell. Headings are template arguments so that each loop is compiled for its direction.
class CornerMap::Scan {
public:
    Scan(const CornerMap& map, Cell from, HeadingSet headings, int reach, std::vector<Link>& links)
        : m_map(map), m_from(from), m_headings(headings), m_reach(reach), m_links(links) {}

    /// The straight heading `First` and the three after it.
    template <Heading First>
    void quadrant() {
        if (contains(m_headings, First)) {
            ray<First, First>(m_from, m_reach);
        }
        if ((m_headings >> First & 0b1110U) == 0) {
            return;
        }
        constexpr Cell move = moveOf(First + 2);
        const int length = diagonal<First + 2>();
        wedge<First, First + 1>(move, length);
        wedge<(First + 4) % headingCount, First + 3>(move, length);
    }

private:
    /// Counts the plain cells straight ahead of `cell`.
    template <Heading Straight>
    int run(Cell cell, int limit) const {
        constexpr Cell move = moveOf(Straight);
        const BitRow line = move.x != 0 ? m_map.m_plainRows.row(cell.y) : m_map.m_plainColumns.row(cell.x);
        const int position = move.x != 0 ? cell.x : cell.y;
        return move.x + move.y > 0 ? runAfter(line, position, limit) : runBefore(line, position, limit);
    }

    /// As `run`, and links to the corner that ends the run within `limit`, if one does.
    template <Heading Straight, Heading LinkHeading>
    int ray(Cell cell, int limit) {
        const int length = run<Straight>(cell, limit);
        if (length < limit) {
            linkIfCorner<LinkHeading>(cell + repeated(moveOf(Straight), length + 1));
        }
        return length;
    }

    /// Counts the plain cells along a diagonal, and links to the corner that ends them, if one does.
    template <Heading Diagonal>
    int diagonal() {
        constexpr Cell move = moveOf(Diagonal);
        int length = 0;
        for (Cell cell = m_from; length < m_reach && canMove(m_map.m_open, cell, move); ++length) {
            cell = cell + move;
            if (!m_map.m_plainRows.test(cell)) {
                if (contains(m_headings, Diagonal)) {
                    linkIfCorner<Diagonal>(cell);
                }
                break;
            }
        }
        return length;
    }

    /// Sends a ray from each cell of a diagonal, none longer than the last: whatever lies beyond is reached as
    /// cheaply by way of the corner or wall that cut the earlier ray short.
    template <Heading Straight, Heading LinkHeading>
    void wedge(Cell diagonalMove, int diagonalLength) {
        if (diagonalLength == 0 || !contains(m_headings, LinkHeading)) {
            return;
        }
        int limit = run<Straight>(m_from, m_reach);
        for (int moves = 1; moves <= diagonalLength && limit > 0; ++moves) {
            limit = ray<Straight, LinkHeading>(m_from + repeated(diagonalMove, moves), limit);
        }
    }

    template <Heading LinkHeading>
    void linkIfCorner(Cell cell) {
        if (m_map.m_corners.contains(cell)) {
            m_links.emplace_back(m_map.m_corners.numberAt(cell), LinkHeading,
                                 onwardHeadings<LinkHeading>(m_map.m_open, cell), cell - m_from);
        }
    }

    const CornerMap& m_map;
    Cell m_from;
    HeadingSet m_headings;
    int m_reach;
    std::vector<Link>& m_links;
};

CornerMap::CornerMap(BitGrid open)
    : m_open(std::move(open)),
      m_corners(findCorners(m_open)),
      m_plainRows(without(m_open, m_corners)),
      m_plainColumns(transposed(m_plainRows)) {
    Q_ASSERT(m_open.width() <= maxSide && m_open.height() <= maxSide);
}

void CornerMap::scan(Cell from, HeadingSet headings, int reach, std::vector<Link>& links) const {
    Scan around(*this, from, headings, reach, links);
    around.quadrant<0>();
    around.quadrant<4>();
    around.quadrant<8>();
    around.quadrant<12>();
}

} // namespace cellblock::paths
