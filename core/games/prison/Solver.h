#pragma once

#include "analysis/Check.h"

namespace cellblock::prison {

/// Proves a level impossible when keys, doors and fences forbid a win, and winnable when a sprint wins unseen.
Attempt solve(const Level& level, const std::stop_token& stop);

} // namespace cellblock::prison
