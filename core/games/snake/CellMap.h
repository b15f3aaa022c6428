#pragma once

#include "base/Cell.h"

#include <cstdint>
#include <vector>

namespace cellblock::snake {

/// A value for some cells of a board. Clearing it costs nothing, and only the rows that are used take memory.
template <class Value>
class CellMap {
public:
    explicit CellMap(QSize size) : m_width(size.width()), m_rows(size.height()) {}

    int size() const { return m_size; }

    void clear() {
        ++m_age;
        m_size = 0;
    }

    /// Null if the cell, which is on the board, has none.
    const Value* find(Cell cell) const {
        const std::vector<Slot>& row = m_rows[cell.y];
        return !row.empty() && row[cell.x].age == m_age ? &row[cell.x].value : nullptr;
    }

    void set(Cell cell, Value value) {
        std::vector<Slot>& row = m_rows[cell.y];
        if (row.empty()) {
            row.resize(m_width);
        }
        m_size += int{row[cell.x].age != m_age};
        row[cell.x] = {m_age, value};
    }

private:
    struct Slot {
        std::uint32_t age = 0;
        Value value{};
    };

    int m_width;
    std::vector<std::vector<Slot>> m_rows;
    std::uint32_t m_age = 1;
    int m_size = 0;
};

} // namespace cellblock::snake
