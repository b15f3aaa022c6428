#pragma once

#include "base/Cell.h"

#include <cstdint>
#include <span>
#include <vector>

namespace cellblock {

/// One bit per cell. Cells outside the grid read as clear.
class BitGrid {
public:
    using Word = std::uint64_t;
    static constexpr int wordBits = 64;

    BitGrid() = default;
    explicit BitGrid(QSize size);

    QSize size() const { return m_size; }
    int width() const { return m_size.width(); }
    int height() const { return m_size.height(); }

    bool test(Cell cell) const { return cell.isInside(m_size) && (m_words[wordIndex(cell)] & bit(cell)) != 0; }

    /// Does nothing outside the grid.
    void set(Cell cell, bool value = true);
    void set(Span span);

    /// Bit `x % 64` of word `x / 64` is cell `x`. Bits past the width must stay clear.
    std::span<const Word> row(int y) const { return {m_words.data() + y * m_wordsPerRow, m_wordsPerRow}; }
    std::span<Word> row(int y) { return {m_words.data() + y * m_wordsPerRow, m_wordsPerRow}; }

    friend bool operator==(const BitGrid&, const BitGrid&) = default;

private:
    std::size_t wordIndex(Cell cell) const { return cell.y * m_wordsPerRow + static_cast<unsigned>(cell.x) / wordBits; }
    static Word bit(Cell cell) { return Word{1} << static_cast<unsigned>(cell.x) % wordBits; }

    QSize m_size{0, 0};
    std::size_t m_wordsPerRow = 0;
    std::vector<Word> m_words;
};

} // namespace cellblock
