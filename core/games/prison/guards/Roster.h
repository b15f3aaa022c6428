#pragma once

#include "games/prison/guards/Vision.h"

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
    Fixed hearing = 0;
    Fixed callRadius = 0;
    Ticks searchTime = 0;
};

/// All that never changes about one camera. Its sweep never stops, whatever it sees and while it is off.
struct CameraMount {
    EntityId id{};
    Eyes eyes;
    Pose rest; ///< In the middle of its sweep.
    Turn sweep = 0;
    Ticks period = 1;
    Alert risePerTick = 0;
    Alert fallPerTick = 0;
    Fixed callRadius = 0;

    /// It starts at rest and turns clockwise first, at an even rate.
    Pose poseAt(Ticks tick) const;
};

/// A level's guards and cameras, and the maps that they walk and look by. Those outside the level are left out.
struct Roster {
    Roster(const Level& level, std::uint32_t seed);

    Pathfinder paths;
    BitGrid seeThrough;
    std::vector<Duty> duties;
    std::vector<CameraMount> cameras;
};

/// Finds the ways that guards walk: through any door, and through no fence, cut or not.
Pathfinder guardPaths(const Level& level);

PatrolPlan patrolOf(const Entity& guard);

} // namespace cellblock::prison
