#pragma once

#include "grid/Patrol.h"

namespace cellblock {

/// How someone walks a patrol.
struct Gait {
    Angle firstHeading{};
    Fixed speedPerSecond = oneCell;
    Turn turnPerTick = halfTurn;
    Ticks startDelay = 0;
    Ticks jitter = 0; ///< Each wait lasts up to this much longer.
    Random random{0};
};

struct Pose {
    Vec position;
    Angle heading{};
    bool walking = false;
};

/// A patrol as a timetable: the pose at any tick, without playing the ticks before it.
/// Where a leg cannot be walked, the patrol ends at the stop before it.
class PatrolSchedule {
public:
    PatrolSchedule(PatrolPlan plan, const Gait& gait, const Pathfinder& paths);

    const PatrolPlan& plan() const { return m_plan; }
    const std::vector<PatrolLeg>& legs() const { return m_legs; }

    /// The time from one visit of the first stop to the next; with jitter, its mean. Absent if the patrol ends.
    std::optional<Ticks> lap() const;

    Pose poseAt(Ticks tick) const;

    /// What it is doing at a tick: walking a leg to a stop, or waiting there.
    struct Errand {
        const Trip* trip = nullptr;
        Cell goal;
    };
    std::optional<Errand> errandAt(Ticks tick) const;

private:
    /// Wide enough for the slowest walk round the longest patrol.
    using Time = std::int64_t;

    /// A straight walk or a wait. It turns from the start, and walks during its last `walkTicks`.
    struct Move {
        Time end = 0; ///< From the start of its stage.
        Ticks ticks = 0;
        Ticks walkTicks = 0;
        Vec from;
        Vec to;
        Angle firstHeading{};
        Angle lastHeading{};
    };

    /// One leg and the wait after it. Jitter shifts it within a slot of fixed length, so laps never drift.
    struct Stage {
        Time start = 0;
        int leg = -1;
        int stop = -1;
        std::vector<Move> moves;
    };

    void addLap(Pose& pose);
    void addStage(Pose& pose, int leg, int stop);
    void addMove(Pose& pose, Vec to, Angle heading, Ticks wait);
    Ticks slack() const { return m_gait.jitter / 2; }

    /// The stage whose slot holds the tick, and the time into its moves.
    std::pair<const Stage&, Time> locate(Ticks tick) const;

    PatrolPlan m_plan;
    Gait m_gait;
    std::vector<PatrolLeg> m_legs;
    std::vector<Stage> m_stages;
    Time m_end = 0;
    std::optional<Time> m_lap; ///< The last stages, which repeat.
};

} // namespace cellblock
