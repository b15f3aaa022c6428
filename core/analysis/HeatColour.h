#pragma once

#include "base/Mix.h"

#include <algorithm>
#include <array>

namespace cellblock {

/// From blue at 0 through yellow to red at 1.
inline Rgba heatColour(double heat, int alpha) {
    constexpr std::array<Rgba, 4> stops{0x2b5cb8, 0x7fc4d8, 0xffd83d, 0xe5303a};
    const double position = std::clamp(heat, 0.0, 0.999) * (stops.size() - 1);
    const auto stop = static_cast<std::size_t>(position);
    return withAlpha(mix(stops.at(stop), stops.at(stop + 1), position - static_cast<double>(stop)), alpha);
}

} // namespace cellblock
