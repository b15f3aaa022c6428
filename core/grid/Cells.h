#pragma once

#include "base/Cell.h"

#include <array>

namespace cellblock {

/// The steps to the four cells beside one, clockwise from east.
constexpr std::array<Cell, 4> sideSteps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

/// In reading order.
template <class Visit>
void forEachCell(QRect area, Visit visit) {
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x) {
            visit(Cell{x, y});
        }
    }
}

} // namespace cellblock
