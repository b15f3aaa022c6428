#pragma once

#include "grid/BitGrid.h"

#include <algorithm>
#include <bit>

namespace cellblock {

/// The first bit from `from` on that is `value`, or else `end`.
inline int findBit(std::span<const BitGrid::Word> words, bool value, int from, int end) {
    constexpr int wordBits = BitGrid::wordBits;
    while (from < end) {
        const BitGrid::Word word = (value ? words[from / wordBits] : ~words[from / wordBits]) >> from % wordBits;
        if (word != 0) {
            return std::min(from + std::countr_zero(word), end);
        }
        from = (from / wordBits + 1) * wordBits;
    }
    return end;
}

/// Calls `visit(first, last)` for each run of set bits from `from` to before `end`.
template <class Visit>
void forEachRun(std::span<const BitGrid::Word> words, int from, int end, Visit visit) {
    while ((from = findBit(words, true, from, end)) < end) {
        const int after = findBit(words, false, from, end);
        visit(from, after - 1);
        from = after;
    }
}

} // namespace cellblock
