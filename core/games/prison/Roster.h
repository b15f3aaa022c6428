#pragma once

#include "games/prison/Vision.h"

namespace cellblock::prison {

/// Alert in steps so fine that the slowest rise or fall still moves it every tick.
using Alert = int;
constexpr Alert fullAlert = 100'000'000;

/// All that never changes about one guard. Until it notices the player, `schedule` alone says where it is.
struct Duty {
    EntityId id{};
    PatrolSchedule schedule;
    Eyes eyes;
    Fixed walkPerTick = 0;
    Fixed chasePerTick = 0;
    Turn turnPerTick = 0;
    Alert risePerTick = 0;
    Alert fallPerTick = 0;
};

/// A level's guards, and the maps that they walk and look by. Guards outside the level are left out.
struct Roster {
    Roster(const Level& level, std::uint32_t seed);

    Pathfinder paths;
    BitGrid seeThrough;
    std::vector<Duty> duties;
};

/// Finds the ways that guards walk: through any door, and through no fence, cut or not.
Pathfinder guardPaths(const Level& level);

PatrolPlan patrolOf(const Entity& guard);

} // namespace cellblock::prison
