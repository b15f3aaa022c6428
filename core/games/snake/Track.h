#pragma once

#include "grid/BitGrid.h"

#include <array>
#include <optional>

namespace cellblock::snake {

/// One-way lanes over a board that is tiled by 2x2 blocks (3 long at the end of an odd side).
///
/// From each cell the snake may go on clockwise round its block, or cross to the next block, which takes it
/// anticlockwise round the junction where blocks meet. So every cell lies on two rings: a block and a junction. A body
/// is part of a cycle through every cell exactly when the blocks that it touches form a tree, and the junctions too.
class Track {
public:
    static constexpr int mostCells = 512 * 512;
    static constexpr int none = -1;

    struct Place {
        Cell cell;

        /// The next place round the block, and round the junction. They are the same where there is no choice.
        std::array<int, 2> next{};
        std::array<int, 2> previous{};

        /// The block and the junction, numbered together.
        std::array<int, 2> rings{none, none};

        /// The ring that each way on enters.
        std::array<int, 2> entered{};

        int ways() const { return next[0] == next[1] ? 1 : 2; }
    };

    /// Nothing if blocks do not tile `floor`, which is connected, or if it is too large.
    static std::optional<Track> over(const BitGrid& floor);

    int size() const { return static_cast<int>(m_places.size()); }
    int ringCount() const { return m_ringCount; }
    const Place& operator[](int place) const { return m_places[place]; }
    int placeOf(Cell cell) const {
        return cell.isInside(m_size) ? m_placeOfCell[cell.y * m_size.width() + cell.x] : none;
    }

private:
    explicit Track(const BitGrid& floor);

    bool layBlocks(QRect bounds);
    bool layBlock(QRect block);
    void joinBlocks(QRect bounds);
    void cross(Cell a, Cell b);
    void numberRings();
    bool isConnected() const;

    QSize m_size;
    std::vector<int> m_placeOfCell;
    std::vector<Place> m_places;
    int m_ringCount = 0;
};

} // namespace cellblock::snake
