#include "grid/BitGrid.h"

#include <algorithm>

namespace cellblock {

BitGrid::BitGrid(QSize size)
    : m_size(size), m_wordsPerRow((size.width() + wordBits - 1) / wordBits), m_words(m_wordsPerRow * size.height()) {}

void BitGrid::set(Cell cell, bool value) {
    if (cell.isInside(m_size)) {
        Word& word = m_words[wordIndex(cell)];
        word = value ? word | bit(cell) : word & ~bit(cell);
    }
}

void BitGrid::set(Span span) {
    const std::span<Word> words = row(span.y);
    for (int word = span.left / wordBits; word <= span.right / wordBits; ++word) {
        const int first = std::max(span.left - word * wordBits, 0);
        const int last = std::min(span.right - word * wordBits, wordBits - 1);
        words[word] |= (~Word{0} << first) & (~Word{0} >> (wordBits - 1 - last));
    }
}

} // namespace cellblock
