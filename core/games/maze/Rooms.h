#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace cellblock::maze {

/// A grid of rooms and the doors between them. A room is an index; a ring of outside ones saves checking bounds.
class Rooms {
public:
    enum State : std::uint8_t { Fresh = 1, Waiting = 2, Joined = 4 };
    static constexpr unsigned inside = Fresh | Waiting | Joined;

    Rooms(int columns, int rows)
        : m_columns(columns),
          m_rows(rows),
          m_offsets{1, columns + 2, -1, -columns - 2},
          m_states(indexCount()),
          m_doors(indexCount()) {
        forEach([this](int room) { mark(room, Fresh); });
    }

    int columns() const { return m_columns; }
    int rows() const { return m_rows; }
    int indexCount() const { return (m_columns + 2) * (m_rows + 2); }
    int at(int x, int y) const { return (y + 1) * (m_columns + 2) + x + 1; }
    int next(int room, int direction) const { return room + m_offsets[direction]; }

    template <class Visit>
    void forEach(Visit visit) const {
        for (int y = 0; y < m_rows; ++y) {
            for (int x = 0; x < m_columns; ++x) {
                visit(at(x, y));
            }
        }
    }

    bool is(int room, unsigned states) const { return (m_states[room] & states) != 0; }
    void mark(int room, State state) { m_states[room] = state; }

    /// A bit for each direction in which the next room is in one of `states`.
    unsigned sides(int room, unsigned states) const {
        const auto bit = [&](int direction) {
            return static_cast<unsigned>(is(next(room, direction), states)) << direction;
        };
        return bit(0) | bit(1) | bit(2) | bit(3);
    }

    /// A bit for each direction that has a door.
    unsigned doors(int room) const { return m_doors[room]; }

    /// Returns the room beyond the new door.
    int open(int room, int direction) {
        const int beyond = next(room, direction);
        m_doors[room] |= static_cast<std::uint8_t>(1 << direction);
        m_doors[beyond] |= static_cast<std::uint8_t>(1 << (direction ^ 2));
        return beyond;
    }

private:
    int m_columns;
    int m_rows;
    std::array<int, 4> m_offsets;
    std::vector<std::uint8_t> m_states;
    std::vector<std::uint8_t> m_doors;
};

} // namespace cellblock::maze
