#pragma once

#include "analysis/Check.h"

namespace cellblock::bricks {

/// Proves that a brick is sealed in, or else lets the bot play, taking back whatever goes wrong.
Attempt solve(const Level& level, const std::stop_token& stop);

} // namespace cellblock::bricks
