#include "grid/Patrol.h"

namespace cellblock {

std::vector<PatrolLeg> findLegs(const PatrolPlan& plan, const Pathfinder& paths) {
    std::vector<PatrolLeg> legs;
    const auto add = [&](int from, int to) {
        legs.push_back({from, to, planTrip(paths, plan.cellOf(from), plan.cellOf(to))});
    };
    const auto count = static_cast<int>(plan.stops.size());
    for (int stop = 0; stop < count; ++stop) {
        add(stop - 1, stop);
    }
    if (!plan.pingPong && count > 1) {
        add(count - 1, 0);
    }
    return legs;
}

} // namespace cellblock
