#pragma once

#include "grid/Fixed.h"

namespace cellblock {

/// An amount of turning, in 65536ths of a circle. Positive is clockwise.
using Turn = int;
constexpr Turn fullTurn = 1 << 16;
constexpr Turn halfTurn = fullTurn / 2;
constexpr Turn quarterTurn = fullTurn / 4;

/// A direction: the turn from east.
enum class Angle : std::uint16_t {};

inline Turn toTurn(double degrees) {
    return static_cast<Turn>(std::lround(degrees * fullTurn / 360));
}

constexpr Angle operator+(Angle angle, Turn turn) {
    return Angle{static_cast<std::uint16_t>(static_cast<int>(angle) + turn)};
}

/// The shorter way round from `from` to `to`.
constexpr Turn operator-(Angle to, Angle from) {
    return static_cast<std::int16_t>(static_cast<int>(to) - static_cast<int>(from));
}

inline Angle toAngle(double degrees) {
    return Angle{} + toTurn(degrees);
}

constexpr double toDegrees(Angle angle) {
    return static_cast<int>(angle) * 360.0 / fullTurn;
}

/// Turns the shorter way, by no more than `most`.
Angle turnTowards(Angle from, Angle to, Turn most);

/// Cosine and sine: a vector one cell long.
Vec direction(Angle angle);

/// Exact for the eight compass directions. East for a vector of no length.
Angle angleOf(Vec vec);

} // namespace cellblock
