#pragma once

#include "grid/Angle.h"
#include "grid/Ray.h"

namespace cellblock {

/// A field of view.
class Cone {
public:
    /// `spread` is its whole width, up to a full turn.
    Cone(Vec eye, Angle facing, Turn spread, Fixed range);

    /// Whether the place is within its range and its width, whatever may be in the way.
    bool covers(Vec place) const;

    /// The ray to a place that it covers. The place is seen if that has no blocker.
    std::optional<Ray> lookAt(const BitGrid& clear, Vec place) const;

    /// The rays, in clockwise order, whose ends outline what it sees: along its arc, and past either side of each
    /// corner. Those that would only end in the middle of a straight wall are left out.
    std::vector<Ray> fan(const BitGrid& clear) const;

    /// The polygon that a fan of this cone spans.
    std::vector<QPointF> outline(const std::vector<Ray>& fan) const;

private:
    bool spans(Vec offset) const;
    void aimAtCorners(const BitGrid& clear, std::vector<Vec>& aims) const;
    void aimWhereWallsLeaveRange(const BitGrid& clear, std::vector<Vec>& aims) const;

    Vec m_eye;
    Angle m_firstAngle;
    Turn m_spread;
    Fixed m_range;
    Vec m_ahead;
    Vec m_firstEdge;
    Vec m_lastEdge;
};

} // namespace cellblock
