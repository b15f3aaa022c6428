#include "grid/paths/NumberedCells.h"

namespace cellblock::paths {

NumberedCells::NumberedCells(BitGrid cells) : m_cells(std::move(cells)) {
    for (int y = 0; y < m_cells.height(); ++y) {
        for (const Word word : row(y)) {
            m_countBeforeWord.push_back(m_count);
            m_count += std::popcount(word);
        }
    }
}

} // namespace cellblock::paths
