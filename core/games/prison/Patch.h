#pragma once

#include "grid/Cells.h"
#include "grid/Fixed.h"

#include <QList>

namespace cellblock::prison {

/// A value for each cell within `reach` of a centre. Copies share the values until one changes.
template <class Value>
class Patch {
public:
    Patch(Cell centre, int reach, Value fill)
        : m_area(centre.rect().adjusted(-reach, -reach, reach, reach)),
          m_values(qsizetype{m_area.width()} * m_area.height(), fill) {}

    QRect area() const { return m_area; }
    bool contains(Cell cell) const { return m_area.contains(cell.x, cell.y); }

    /// The cell must be in the area.
    Value operator[](Cell cell) const { return m_values[indexOf(cell)]; }
    Value& operator[](Cell cell) { return m_values[indexOf(cell)]; }

    /// Row by row.
    const QList<Value>& values() const { return m_values; }
    QList<Value>& values() { return m_values; }

private:
    int indexOf(Cell cell) const { return (cell.y - m_area.top()) * m_area.width() + cell.x - m_area.left(); }

    QRect m_area;
    QList<Value> m_values;
};

inline bool isWithin(Vec a, Vec b, Fixed distance) {
    return dot(a - b, a - b) <= std::int64_t{distance} * distance;
}

} // namespace cellblock::prison
