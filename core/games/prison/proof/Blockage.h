#pragma once

#include "analysis/Check.h"
#include "games/prison/proof/Search.h"

namespace cellblock::prison {

/// A wash over the cells that a player can get to, and a box round each cell at which they are stopped.
Shapes markReach(const BitGrid& reached, const std::vector<Cell>& obstacles);

/// Says what a search that failed tried, and who or what stopped it where.
Attempt explainFailure(Setting& setting, const Search& search);

} // namespace cellblock::prison
