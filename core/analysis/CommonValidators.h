#pragma once

#include "analysis/Problem.h"

#include <span>

namespace cellblock {

/// What a game's description alone can tell: unknown tiles and types, things outside the level, values out of range,
/// and more than one of an entity that must be single.
std::span<const Validator> commonValidators();

} // namespace cellblock
