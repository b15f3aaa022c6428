#pragma once

#include <cmath>

namespace cellblock {

/// Game time. Every simulation steps at the same fixed rate.
using Ticks = int;
constexpr Ticks ticksPerSecond = 60;

inline Ticks toTicks(double seconds) {
    return static_cast<Ticks>(std::lround(seconds * ticksPerSecond));
}

constexpr double toSeconds(Ticks ticks) {
    return static_cast<double>(ticks) / ticksPerSecond;
}

} // namespace cellblock
