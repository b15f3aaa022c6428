#pragma once

#include "base/Random.h"
#include "grid/BitGrid.h"

namespace cellblock::test {

inline BitGrid scatteredGrid(Random& random, QSize size, int percentClosed) {
    BitGrid open(size);
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; x < size.width(); ++x) {
            open.set({x, y}, !random.chance(percentClosed));
        }
    }
    return open;
}

inline Cell anyOpenCell(Random& random, const BitGrid& open) {
    for (;;) {
        const Cell cell{random.below(open.width()), random.below(open.height())};
        if (open.test(cell)) {
            return cell;
        }
    }
}

} // namespace cellblock::test
