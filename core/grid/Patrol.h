#pragma once

#include "grid/Angle.h"
#include "grid/Trip.h"

namespace cellblock {

struct PatrolStop {
    Cell cell;
    Ticks wait = 0;
    std::optional<Angle> face;
};

/// Where a designer asked someone to go.
struct PatrolPlan {
    Cell start;
    std::vector<PatrolStop> stops;
    bool pingPong = false;

    /// The cell of a stop, or the start for -1.
    Cell cellOf(int stop) const { return stop < 0 ? start : stops[stop].cell; }
};

struct PatrolLeg {
    int from = 0; ///< A stop, or -1 for the start.
    int to = 0;
    std::shared_ptr<const Trip> trip; ///< Null when it cannot be walked.
};

/// Leg `i` leads to stop `i`, and in a loop one more leads back to the first. A ping-pong retraces its own legs.
std::vector<PatrolLeg> findLegs(const PatrolPlan& plan, const Pathfinder& paths);

} // namespace cellblock
