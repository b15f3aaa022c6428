#pragma once

#include "model/Level.h"

#include <stop_token>

namespace cellblock::maze {

/// What it takes to find the way out: where the player is, with what, and what is still lying about.
struct Quest {
    TileLayer tiles;
    Cell start;
    int axesHeld = 0;
    std::vector<Cell> exits;
    std::vector<Cell> axes;

    static Quest of(const Level& level, Cell start);
};

/// A breadth-first search that stops at the first exit. When it runs out of floor it goes one wall deeper on every
/// side, if it has come across enough axes for that many walls. So where it finds no exit, no play can.
class Search {
public:
    /// A cell, as an index into the search's own grid.
    using Node = int;

    explicit Search(const Quest& quest, const std::stop_token& stop = {});

    /// In the order in which they were reached.
    std::span<const Node> reached() const { return {m_queue.get(), m_reachedCount}; }
    const std::vector<Node>& axes() const { return m_axes; }
    std::optional<Node> exit() const { return m_exit; }

    Cell cellOf(Node node) const { return {node % m_stride - 1, node / m_stride - 1}; }
    bool isWall(Node node) const;

    /// The direction of the step by which it was reached.
    int directionInto(Node node) const;

    /// The way through the fewest walls, without the start.
    std::vector<Node> pathTo(Node node) const;

private:
    Node nodeOf(Cell cell) const { return (cell.y + 1) * m_stride + cell.x + 1; }
    void readTiles(const TileLayer& tiles);
    void flood(const std::vector<Node>& allAxes, const std::stop_token& stop);
    std::vector<Node> findWalls(std::size_t firstOfLayer);

    int m_stride;
    std::array<int, 4> m_offsets;
    std::vector<std::uint8_t> m_flags;
    // An array, because a vector would clear memory of which a search touches half at most.
    std::unique_ptr<Node[]> m_queue;
    std::size_t m_reachedCount = 0;
    std::vector<Node> m_axes;
    std::optional<Node> m_exit;
};

struct Move {
    std::uint8_t direction = 0; ///< An index into `sideSteps`.
    bool chops = false;
};

/// The moves to the search's exit, fetching axes first where it needs them. Nothing if it finds no such plan.
std::optional<std::vector<Move>> planMoves(const Search& search, int axesHeld, const std::stop_token& stop = {});

} // namespace cellblock::maze
