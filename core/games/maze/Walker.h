#pragma once

#include "sim/Bot.h"

namespace cellblock::maze {

/// The index of the overlay in which the bot draws its search.
constexpr std::size_t searchOverlay = 0;

/// Walks to the nearest exit from wherever the player stands.
std::unique_ptr<Bot> makeWalker(const Level& level, const BotOptions& options);

} // namespace cellblock::maze
