#pragma once

#include "games/prison/guards/Vision.h"

namespace cellblock::prison {

/// An upright box of places, edges included.
struct Area {
    Vec min;
    Vec max;

    void include(Vec place) {
        min = {std::min(min.x, place.x), std::min(min.y, place.y)};
        max = {std::max(max.x, place.x), std::max(max.y, place.y)};
    }
    Vec middle() const { return min + scaled(max - min, 1, 2); }
    Fixed longestSide() const { return std::max(max.x - min.x, max.y - min.y); }
};

/// Bounds the poses that a guard or a camera takes during a short time.
struct Sweep {
    Area eye;
    Angle heading{}; ///< The one furthest anticlockwise.
    Turn turn = 0;   ///< From there to the one furthest clockwise.

    /// Rounds the places outwards, so that the sweeps of later laps are mostly equal to earlier ones.
    static Sweep over(std::span<const Pose> poses);

    std::array<int, 6> key() const {
        return {eye.min.x, eye.min.y, eye.max.x, eye.max.y, static_cast<int>(heading), turn};
    }
};

/// An upper bound of `Eyes::look` over all the poses of a sweep and all the places of an area.
class SweptSight {
public:
    SweptSight(const Sweep& sweep, const Eyes& eyes);

    /// The cells from which a step east or south may be noticed.
    QRect cells() const;

    /// False only if no pose of the sweep notices a player anywhere in `place`.
    bool mayNotice(const BitGrid& seeThrough, const Area& place) const;

private:
    bool mayCover(const Area& offsets) const;

    Area m_eye;
    Fixed m_range;
    Turn m_width;
    Vec m_firstEdge;
    Vec m_ahead;
    Vec m_lastEdge;
};

/// The cells from which a step may be noticed by eyes of that range that keep to `eyeCells`.
QRect cellsInRange(QRect eyeCells, Fixed range);

} // namespace cellblock::prison
