#pragma once

#include "games/prison/Player.h"
#include "sim/InputLog.h"

#include <stop_token>

namespace cellblock::prison {

constexpr Ticks longestSprint = 20 * 60 * ticksPerSecond;

/// The buttons that bring the player nearer to the centre of a cell in plain view; none once they are there.
Input steerTowards(const Player& player, Cell cell, bool running);

/// The inputs that escape if there are no guards: to the nearest item that is needed, and so on, then to the nearest
/// exit. Absent if that gets stuck or takes longer than `longestSprint`.
std::optional<InputLog> planSprint(const Layout& layout, Cell start, const std::stop_token& stop);

} // namespace cellblock::prison
