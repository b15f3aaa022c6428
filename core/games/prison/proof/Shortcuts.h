#pragma once

#include "analysis/Problem.h"
#include "games/prison/proof/Search.h"

namespace cellblock::prison {

/// Warns of each colour of door, and each switch, that an escape can do without. `plan` is null when nobody watches.
Problems findNeedlessLocks(Setting& setting, Cell start, Search& search, const Plan* plan);

} // namespace cellblock::prison
