#pragma once

#include "grid/BitGrid.h"
#include <algorithm>
#include <bit>

namespace cellblock::prison {

/// A set of cells that stores only the rectangle around them. Its words line up with those of a BitGrid.
class CellSet {
public:
    using Word = BitGrid::Word;
    static constexpr int wordBits = BitGrid::wordBits;

    CellSet() = default;

    /// Empty, with room for the cells of `area`, which must lie inside the level.
    explicit CellSet(QRect area);
    static CellSet of(Cell cell);
    static CellSet of(const BitGrid& grid);

    /// The words that hold the cells of `area`: x counts words, and y rows.
    static QRect wordsOf(QRect area);

    /// Holds all its cells, and is the smallest such rectangle after `trim`.
    QRect area() const { return m_area; }
    QRect words() const { return m_words; }
    bool isEmpty() const { return m_bits.empty(); }
    std::int64_t bytes() const { return std::ssize(m_bits) * std::int64_t{sizeof(Word)}; }

    /// Clear outside `words`.
    Word word(int column, int y) const {
        const bool stored =
            y >= m_words.top() && y <= m_words.bottom() && column >= m_words.left() && column <= m_words.right();
        return stored ? m_bits[index(column, y)] : 0;
    }
    Word& at(int column, int y) { return m_bits[index(column, y)]; }
    bool test(Cell cell) const {
        return cell.x >= 0 && (word(cell.x / wordBits, cell.y) >> cell.x % wordBits & 1) != 0;
    }

    /// Makes room for the cell if there is none.
    void add(Cell cell);
    void keepOnly(const CellSet& other);
    void keepOnly(const BitGrid& grid);
    void addTo(BitGrid& grid) const;
    void trim();

    /// Calls `visit(column, y)` for each word in a rectangle of words.
    template <class Visit>
    static void forWords(QRect words, Visit visit) {
        for (int y = words.top(); y <= words.bottom(); ++y) {
            for (int column = words.left(); column <= words.right(); ++column) {
                visit(column, y);
            }
        }
    }

    /// Calls `visit(Cell)` for each bit of a word.
    template <class Visit>
    static void forBits(Word bits, int column, int y, Visit visit) {
        for (; bits != 0; bits &= bits - 1) {
            visit(Cell{column * wordBits + std::countr_zero(bits), y});
        }
    }

    template <class Visit>
    void forCells(Visit visit) const {
        forWords(m_words, [&](int column, int y) { forBits(word(column, y), column, y, visit); });
    }

    /// The bits of a word that lie between the left and right of `area`.
    Word within(int column) const {
        const int first = std::max(m_area.left() - column * wordBits, 0);
        const int last = std::min(m_area.right() - column * wordBits, wordBits - 1);
        return (~Word{0} << first) & (~Word{0} >> (wordBits - 1 - last));
    }

    static Word bitOf(Cell cell) { return Word{1} << cell.x % wordBits; }

private:
    int index(int column, int y) const { return (y - m_words.top()) * m_words.width() + column - m_words.left(); }
    void refit(QRect area);

    QRect m_area;
    QRect m_words;
    std::vector<Word> m_bits;
};

} // namespace cellblock::prison
