#include "grid/Angle.h"

#include <algorithm>
#include <array>

namespace cellblock {
namespace {

constexpr Turn tableStep = 16;
constexpr int tableSteps = quarterTurn / tableStep;

/// The sines of a quarter of a circle, summed from their series in integers. The spare entry serves interpolation.
constexpr auto sines = [] {
    constexpr std::int64_t one = 1 << 30;
    constexpr std::int64_t halfPi = 1686629713;
    std::array<Fixed, tableSteps + 2> table{};
    for (int index = 0; index < std::ssize(table); ++index) {
        const std::int64_t radians = halfPi * index / tableSteps;
        std::int64_t sum = 0;
        std::int64_t term = radians;
        for (int power = 1; term != 0; power += 2) {
            sum += term;
            term = -(term * radians / one) * radians / one / ((power + 1) * (power + 2));
        }
        table[index] = static_cast<Fixed>((sum * oneCell + one / 2) / one);
    }
    return table;
}();

Fixed sineInQuarter(Turn turn) {
    const int index = turn / tableStep;
    return sines[index] + (sines[index + 1] - sines[index]) * (turn % tableStep) / tableStep;
}

} // namespace

Angle turnTowards(Angle from, Angle to, Turn most) {
    return from + std::clamp(to - from, -most, most);
}

Vec direction(Angle angle) {
    const Turn turn = static_cast<Turn>(angle);
    const Fixed sine = sineInQuarter(turn % quarterTurn);
    const Fixed cosine = sineInQuarter(quarterTurn - turn % quarterTurn);
    const std::array<Vec, 4> quarters{{{cosine, sine}, {-sine, cosine}, {-cosine, -sine}, {sine, -cosine}}};
    return quarters[turn / quarterTurn];
}

Angle angleOf(Vec vec) {
    const Vec folded{std::abs(vec.x), std::abs(vec.y)};
    Turn turn = 0;
    if (folded.y == 0) {
        turn = 0;
    } else if (folded.x == 0) {
        turn = quarterTurn;
    } else if (folded.x == folded.y) {
        turn = quarterTurn / 2;
    } else {
        for (Turn bit = quarterTurn / 2; bit > 0; bit /= 2) {
            turn += cross(direction(Angle{} + (turn + bit)), folded) >= 0 ? bit : 0;
        }
    }
    turn = vec.x < 0 ? halfTurn - turn : turn;
    return Angle{} + (vec.y < 0 ? -turn : turn);
}

} // namespace cellblock
