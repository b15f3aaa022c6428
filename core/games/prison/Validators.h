#pragma once

#include "analysis/PlacementValidators.h"

namespace cellblock::prison {

extern const Placement placement;

std::vector<Validator> validators();

} // namespace cellblock::prison
