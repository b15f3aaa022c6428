#pragma once

#include "analysis/Check.h"

namespace cellblock::maze {

Attempt solve(const Level& level, const std::stop_token& stop);

} // namespace cellblock::maze
