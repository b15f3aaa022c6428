#pragma once

#include "sim/Session.h"

namespace cellblock {

/// What is worth keeping of a playtest: how to play it again, where the player went, and how alert each agent was.
struct PlaytestRecord {
    template <class T>
    struct Timed {
        Ticks tick = 0;
        T value;
    };

    struct AlertCurve {
        EntityId agent{};

        /// A level stretch is stored as its two ends.
        std::vector<Timed<double>> points;
    };

    Playthrough play;
    std::vector<Timed<QPointF>> trail; ///< A straight stretch is stored as its two ends.
    std::vector<Timed<Sprite>> marks;
    std::vector<AlertCurve> alerts;

    /// Adds the tick that the simulation has just played, or its start.
    void add(const Simulation& simulation, const GameEvents& events);
    void truncate(const Simulation& simulation);

    /// The trail and the marks, for the editor's canvas.
    void draw(Frame& frame) const;
};

} // namespace cellblock
