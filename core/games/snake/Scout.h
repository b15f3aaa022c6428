#pragma once

#include "games/snake/Board.h"
#include "games/snake/CellMap.h"

namespace cellblock::snake {

using Path = std::vector<Cell>;

/// Looks for ways round one position of the snake, on any board. Each search looks at a bounded number of cells.
class Scout {
public:
    /// Whether a search counts on the tail moving out of the way.
    enum class Tail { Stays, Moves };

    /// What all the scouts of one bot share, so that a search allocates next to nothing.
    struct Notebook {
        struct Visit {
            std::uint32_t side : 2 = 0; ///< Of the step into the cell.
            std::uint32_t moves : 30 = 0;
        };

        explicit Notebook(QSize size) : opens(size), visits(size) {}

        CellMap<int> opens; ///< The first move that may enter each cell of the body.
        CellMap<Visit> visits;
        std::vector<std::uint64_t> queue;
        std::int64_t work = 0; ///< How many cells have been looked at.
    };

    /// `body` starts at the tail.
    Scout(const Board& board, Path body, Cell heading, Tail tail, Notebook& notebook);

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
    /// Readies the notebook for a search from the head.
    void begin() const;
    bool isOpen(Cell cell, int move) const;

    const Board& m_board;
    Path m_body;
    Cell m_heading;
    Tail m_tail;
    Notebook& m_notebook;
};

} // namespace cellblock::snake
