#pragma once

#include "games/Game.h"
#include "games/maze/Carving.h"

namespace cellblock::maze {

namespace property {
extern const Property<Algorithm> algorithm;
extern const Property<int> loops;
} // namespace property

Generator generator();

} // namespace cellblock::maze
