#pragma once

#include "base/Art.h"

#include <cmath>

namespace cellblock {

/// The colour that is `share` of the way from one to another.
inline Rgba mix(Rgba from, Rgba to, double share) {
    Rgba mixed = 0;
    for (const int shift : {0, 8, 16, 24}) {
        mixed |= static_cast<Rgba>(std::lerp(from >> shift & 0xff, to >> shift & 0xff, share)) << shift;
    }
    return mixed;
}

} // namespace cellblock
