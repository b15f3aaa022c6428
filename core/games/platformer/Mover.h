#pragma once

#include "grid/Collision.h"
#include "sim/Simulation.h"

namespace cellblock::platformer {

/// A platform or a saw. Where it is depends on the tick alone.
class Mover {
public:
    Mover(const Entity& entity, QSize levelSize);

    bool isSaw() const { return m_saw; }
    Body bodyAt(Ticks tick) const;

    /// The cells that it ever overlaps.
    QRect range() const { return m_range; }
    bool comesInto(QRect cells) const {
        return cells.left() <= m_range.right() && m_range.left() <= cells.right() && cells.top() <= m_range.bottom() &&
               m_range.top() <= cells.bottom();
    }

    /// After how long its movement repeats; 0 if it comes to rest.
    Ticks lap() const { return m_trace.lap.value_or(0); }
    std::int64_t lapStart() const { return m_lapStart; }
    const RouteTrace& trace() const { return m_trace; }

private:
    struct Stop {
        std::int64_t tick = 0;
        Vec place;
    };
    void travelTo(Cell cell, Fixed speed);

    bool m_saw;
    Vec m_half;
    std::vector<Stop> m_stops;
    std::int64_t m_lapStart = 0;
    QRect m_range;
    RouteTrace m_trace;
};

} // namespace cellblock::platformer
