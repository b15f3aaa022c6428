#pragma once

#include "analysis/Check.h"

namespace cellblock::platformer {

/// Also marks the ledges that it found no way to, whether or not the level can be won.
Attempt solve(const Level& level, const std::stop_token& stop);

} // namespace cellblock::platformer
