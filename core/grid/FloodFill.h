#pragma once

#include "grid/BitGrid.h"

#include <vector>

namespace cellblock {

/// Visits the open cells that are joined to `start` by their sides, a run at a time, with no recursion.
/// `isOpen(Cell)` is only asked about cells inside `size`. `claim(Span)` must make the span's cells no longer open.
template <class IsOpen, class Claim>
void floodFill(QSize size, Cell start, IsOpen isOpen, Claim claim) {
    if (!start.isInside(size)) {
        return;
    }
    std::vector<Span> pending{{start.y, start.x, start.x}};
    while (!pending.empty()) {
        const Span scan = pending.back();
        pending.pop_back();
        for (int x = scan.left; x <= scan.right; ++x) {
            if (!isOpen(Cell{x, scan.y})) {
                continue;
            }
            Span run{scan.y, x, x};
            while (run.left > 0 && isOpen(Cell{run.left - 1, run.y})) {
                --run.left;
            }
            while (run.right + 1 < size.width() && isOpen(Cell{run.right + 1, run.y})) {
                ++run.right;
            }
            claim(run);
            if (run.y > 0) {
                pending.push_back({run.y - 1, run.left, run.right});
            }
            if (run.y + 1 < size.height()) {
                pending.push_back({run.y + 1, run.left, run.right});
            }
            x = run.right + 1;
        }
    }
}

/// `start`, whether open or not, and the open cells that are joined to it by their sides. Works on 64 cells at a time.
BitGrid joinedCells(BitGrid open, Cell start);

} // namespace cellblock
