#pragma once

#include "analysis/Check.h"

namespace cellblock::prison {

/// Proves a level impossible when walls, doors and fences forbid a win, and otherwise looks for an unseen escape.
Attempt solve(const Level& level, const std::stop_token& stop);

} // namespace cellblock::prison
