#pragma once

#include "games/snake/Board.h"

#include <unordered_map>

namespace cellblock::snake {

using Path = std::vector<Cell>;

/// Looks for ways round one position of the snake, on any board. Each search looks at a bounded number of cells.
class Scout {
public:
    /// Whether a search counts on the tail moving out of the way.
    enum class Tail { Stays, Moves };

    /// `body` starts at the tail. The cells that are looked at are added to `work`.
    Scout(const Board& board, Path body, Cell heading, Tail tail, std::int64_t& work);

    Cell head() const { return m_body.back(); }

    /// The cells that the head can move to now.
    Path moves() const;

    /// By A*, without the head's own cell. Empty if none is found.
    Path pathTo(Cell goal) const;

    /// The position at the end of a path, which is not empty.
    Scout after(const Path& path, Cell apple) const;

    /// How many moves it takes to where the tail is now, or 0 if the head is cut off from it.
    int movesToTail() const;

    /// How many cells the head can get to, up to twice the snake's length.
    int room() const;

private:
    int keyOf(Cell cell) const { return cell.y * m_board.floor.width() + cell.x; }
    bool isOpen(Cell cell, int move) const;

    const Board& m_board;
    Path m_body;
    Cell m_heading;
    Tail m_tail;
    std::int64_t& m_work;

    /// The first move that may enter each cell of the body.
    std::unordered_map<int, int> m_opens;
};

} // namespace cellblock::snake
