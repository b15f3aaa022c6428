#include "games/prison/proof/CellSet.h"

#include <algorithm>

namespace cellblock::prison {

CellSet::CellSet(QRect area)
    : m_area(area), m_words(wordsOf(area)), m_bits(static_cast<std::size_t>(m_words.width()) * m_words.height()) {}

QRect CellSet::wordsOf(QRect area) {
    return area.isEmpty()
               ? QRect()
               : QRect(QPoint(area.left() / wordBits, area.top()), QPoint(area.right() / wordBits, area.bottom()));
}

CellSet CellSet::of(Cell cell) {
    CellSet cells;
    cells.add(cell);
    return cells;
}

CellSet CellSet::of(const BitGrid& grid) {
    CellSet cells(QRect(QPoint(), grid.size()));
    forWords(cells.m_words, [&](int column, int y) { cells.at(column, y) = grid.row(y)[column]; });
    cells.trim();
    return cells;
}

void CellSet::add(Cell cell) {
    refit(m_area | cell.rect());
    at(cell.x / wordBits, cell.y) |= bitOf(cell);
}

void CellSet::keepOnly(const CellSet& other) {
    forWords(m_words, [&](int column, int y) { at(column, y) &= other.word(column, y); });
}

void CellSet::keepOnly(const BitGrid& grid) {
    forWords(m_words, [&](int column, int y) { at(column, y) &= grid.row(y)[column]; });
}

void CellSet::addTo(BitGrid& grid) const {
    forWords(m_words, [&](int column, int y) { grid.row(y)[column] |= word(column, y); });
}

void CellSet::trim() {
    QPoint first(m_area.right(), m_area.bottom());
    QPoint last(-1, -1);
    forWords(m_words, [&](int column, int y) {
        if (const Word bits = at(column, y); bits != 0) {
            first = {std::min(first.x(), column * wordBits + std::countr_zero(bits)), std::min(first.y(), y)};
            last = {std::max(last.x(), (column + 1) * wordBits - 1 - std::countl_zero(bits)), y};
        }
    });
    refit(last.y() < 0 ? QRect() : QRect(first, last));
}

void CellSet::refit(QRect area) {
    if (wordsOf(area) == m_words) {
        m_area = area;
        return;
    }
    CellSet fitted(area);
    forWords(fitted.m_words, [&](int column, int y) { fitted.at(column, y) = word(column, y); });
    *this = std::move(fitted);
}

} // namespace cellblock::prison
