#pragma once

#include "games/Game.h"

#include <algorithm>

/// The medals that games share, and what the others are made of.
namespace cellblock {

/// Every game has it, on a level with a `par`. Its goal has "%1" for that time.
extern const Medal timeMedal;

/// The time to beat, or 0.
Ticks parOf(const Level& level);

/// In whole seconds, as the player's clock shows them.
constexpr bool isWithinPar(Ticks time, Ticks par) {
    return time / ticksPerSecond <= par / ticksPerSecond;
}

/// The time medal first.
std::vector<const Medal*> medalsOnOffer(const Level& level);

/// Whether the simulation has that statistic, at 0.
bool countsNo(const Simulation& simulation, std::string_view statistic);

/// Whether the level has an entity of any of these types.
template <const EntityType&... Types>
bool hasAny(const Level& level) {
    return std::any_of(level.entities.begin(), level.entities.end(),
                       [](const Entity& entity) { return (entity.is(Types) || ...); });
}

/// Whether each figure of the HUD that has the picture of one of these types has reached its total.
template <const EntityType&... Types>
bool collectedAll(const Level& /*level*/, const Simulation& won) {
    return std::ranges::all_of(
        won.hud(), [](const HudItem& item) { return ((item.icon != Types.art) && ...) || item.value == item.total; });
}

/// For picking up every entity of these types.
template <const EntityType&... Types>
Medal coinsMedal() {
    return {.key = "coins",
            .label = Phrase::tr("All coins"),
            .goal = Phrase::tr("Collect every coin"),
            .art = {"medals/coins"},
            .isOffered = hasAny<Types...>,
            .isEarned = collectedAll<Types...>};
}

} // namespace cellblock
