#include "grid/FloodFill.h"

#include "grid/BitRuns.h"

namespace cellblock {
namespace {

using Word = BitGrid::Word;
constexpr int wordBits = BitGrid::wordBits;

/// Where the run of set bits that holds `x` begins.
int runStart(std::span<const Word> words, int x) {
    for (; x >= 0; x = x / wordBits * wordBits - 1) {
        if (const Word gaps = ~words[x / wordBits] << (wordBits - 1 - x % wordBits); gaps != 0) {
            return x - std::countl_zero(gaps) + 1;
        }
    }
    return 0;
}

} // namespace

BitGrid joinedCells(BitGrid open, Cell start) {
    BitGrid reached(open.size());
    if (!start.isInside(open.size())) {
        return reached;
    }
    open.set(start);
    std::vector<Span> pending{{start.y, start.x, start.x}};
    while (!pending.empty()) {
        const Span scan = pending.back();
        pending.pop_back();
        const std::span<Word> words = open.row(scan.y);
        for (int x = scan.left; (x = findBit(words, true, x, scan.right + 1)) <= scan.right;) {
            const Span run{scan.y, runStart(words, x), findBit(words, false, x, open.width()) - 1};
            reached.set(run);
            for (int word = run.left / wordBits; word <= run.right / wordBits; ++word) {
                words[word] &= ~reached.row(run.y)[word];
            }
            if (run.y > 0) {
                pending.push_back({run.y - 1, run.left, run.right});
            }
            if (run.y + 1 < open.height()) {
                pending.push_back({run.y + 1, run.left, run.right});
            }
            x = run.right + 1;
        }
    }
    return reached;
}

} // namespace cellblock
