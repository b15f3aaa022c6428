#pragma once

#include "analysis/Problem.h"

namespace cellblock::prison {

std::vector<Validator> validators();

} // namespace cellblock::prison
