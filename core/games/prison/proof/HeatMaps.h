#pragma once

#include "games/Game.h"

namespace cellblock::prison {

std::vector<HeatMap> heatMaps();

} // namespace cellblock::prison
