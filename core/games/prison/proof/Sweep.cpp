#include "games/prison/proof/Sweep.h"

#include "games/prison/Player.h"
#include <algorithm>

namespace cellblock::prison {

namespace {

constexpr Fixed placeStep = oneCell / 8;

/// More than the rounding of a cone's edges.
constexpr Turn edgeMargin = 8;

/// How often a bundle of rays is halved in the hope that one wall stops each part.
constexpr int mostSplits = 6;

/// The greatest `dot(normal, offset)`.
std::int64_t furthest(const Area& offsets, Vec normal) {
    return dot(normal, {normal.x > 0 ? offsets.max.x : offsets.min.x, normal.y > 0 ? offsets.max.y : offsets.min.y});
}

Vec nearestToOrigin(const Area& offsets) {
    return {std::clamp(0, offsets.min.x, offsets.max.x), std::clamp(0, offsets.min.y, offsets.max.y)};
}

Area transposed(const Area& area) {
    return {{area.min.y, area.min.x}, {area.max.y, area.max.x}};
}

/// Whether, on some line between two rows, every ray from `upper` to `lower` meets a cell for which `stops(x, y)`
/// holds.
template <class Stops>
bool isScreenedBetweenRows(const Area& upper, const Area& lower, Stops stops) {
    for (int line = upper.max.cell().y + 1; line * oneCell < lower.min.y; ++line) {
        // How far along the rays are when they cross the line.
        const std::int64_t y = std::int64_t{line} * oneCell;
        const std::int64_t early = (y - upper.max.y) * oneCell / (lower.max.y - upper.max.y);
        const std::int64_t late = (y - upper.min.y) * oneCell / (lower.min.y - upper.min.y) + 1;
        const Fixed toLeft = lower.min.x - upper.min.x;
        const Fixed toRight = lower.max.x - upper.max.x;
        const Fixed left = upper.min.x + scaled(toLeft, toLeft > 0 ? early : late, oneCell) - 2;
        const Fixed right = upper.max.x + scaled(toRight, toRight > 0 ? late : early, oneCell) + 2;
        int x = left >> fixedBits;
        while (x <= right >> fixedBits && (stops(x, line - 1) || stops(x, line))) {
            ++x;
        }
        if (x > right >> fixedBits) {
            return true;
        }
    }
    return false;
}

bool isScreened(const BitGrid& seeThrough, const Area& eye, const Area& place) {
    const Cell first = eye.min.cell();
    const Cell last = eye.max.cell();
    // The cell in which a ray starts never stops it.
    const auto stops = [&](int x, int y) {
        return !seeThrough.test({x, y}) && (x < first.x || x > last.x || y < first.y || y > last.y);
    };
    const auto stopsAcross = [&](int y, int x) { return stops(x, y); };
    return isScreenedBetweenRows(eye, place, stops) || isScreenedBetweenRows(place, eye, stops) ||
           isScreenedBetweenRows(transposed(eye), transposed(place), stopsAcross) ||
           isScreenedBetweenRows(transposed(place), transposed(eye), stopsAcross);
}

std::array<Area, 2> halves(const Area& area) {
    const Vec middle = area.middle();
    if (area.max.x - area.min.x == area.longestSide()) {
        return {{{area.min, {middle.x, area.max.y}}, {{middle.x, area.min.y}, area.max}}};
    }
    return {{{area.min, {area.max.x, middle.y}}, {{area.min.x, middle.y}, area.max}}};
}

bool mayBeInSight(const BitGrid& seeThrough, const Area& eye, const Area& place, int splits) {
    if (!castRay(seeThrough, eye.middle(), place.middle()).blocker) {
        return true;
    }
    if (isScreened(seeThrough, eye, place)) {
        return false;
    }
    if (splits == 0) {
        return true;
    }
    const bool splitEye = eye.longestSide() > place.longestSide();
    return std::ranges::any_of(halves(splitEye ? eye : place), [&](const Area& half) {
        return mayBeInSight(seeThrough, splitEye ? half : eye, splitEye ? place : half, splits - 1);
    });
}

} // namespace

Sweep Sweep::over(std::span<const Pose> poses) {
    Area eye{poses.front().position, poses.front().position};
    Turn least = 0;
    Turn most = 0;
    for (const Pose& pose : poses) {
        eye.include(pose.position);
        least = std::min(least, pose.heading - poses.front().heading);
        most = std::max(most, pose.heading - poses.front().heading);
    }
    const auto down = [](Fixed value) { return value & -placeStep; };
    const auto up = [](Fixed value) { return (value + placeStep - 1) & -placeStep; };
    return {{{down(eye.min.x), down(eye.min.y)}, {up(eye.max.x), up(eye.max.y)}},
            poses.front().heading + least,
            most - least};
}

SweptSight::SweptSight(const Sweep& sweep, const Eyes& eyes)
    : m_eye(sweep.eye), m_range(eyes.range), m_width(eyes.spread + sweep.turn + 2 * edgeMargin) {
    const Angle first = sweep.heading + -(eyes.spread / 2 + edgeMargin);
    m_firstEdge = direction(first);
    m_ahead = direction(first + m_width / 2);
    m_lastEdge = direction(first + m_width);
}

QRect SweptSight::cells() const {
    const Vec touch = bodyAt({}).half + bodyAt({}).half;
    Area offsets{Vec() - touch, touch};
    // A sector is furthest out at its edges, and wherever it holds a point of the compass.
    for (const Vec way : {m_firstEdge, m_lastEdge, Vec{oneCell, 0}, {0, oneCell}, {-oneCell, 0}, {0, -oneCell}}) {
        if (way == m_firstEdge || way == m_lastEdge || mayCover({way, way})) {
            offsets.include(scaled(way, m_range, oneCell));
        }
    }
    // A step reaches from a little before a cell's centre to a little past the next one's.
    const Cell first = (m_eye.min + offsets.min - Vec{oneCell * 3 / 4, oneCell * 3 / 4}).cell();
    const Cell last = (m_eye.max + offsets.max).cell();
    return {QPoint(first.x, first.y), QPoint(last.x, last.y)};
}

bool SweptSight::mayCover(const Area& offsets) const {
    const bool afterFirst = furthest(offsets, {-m_firstEdge.y, m_firstEdge.x}) >= 0;
    const bool beforeLast = furthest(offsets, {m_lastEdge.y, -m_lastEdge.x}) >= 0;
    if (m_width >= halfTurn - edgeMargin) {
        return m_width >= fullTurn - edgeMargin || afterFirst || beforeLast;
    }
    return afterFirst && beforeLast && furthest(offsets, m_ahead) >= 0;
}

bool SweptSight::mayNotice(const BitGrid& seeThrough, const Area& place) const {
    const Area offsets{place.min - m_eye.max, place.max - m_eye.min};
    const Vec nearest = nearestToOrigin(offsets);
    return bodyAt({}).overlaps(bodyAt(nearest)) ||
           (dot(nearest, nearest) <= std::int64_t{m_range} * m_range && mayCover(offsets) &&
            mayBeInSight(seeThrough, m_eye, place, mostSplits));
}

QRect cellsInRange(QRect eyeCells, Fixed range) {
    const int cells = (range >> fixedBits) + 2;
    return eyeCells.adjusted(-cells - 1, -cells - 1, cells, cells);
}

} // namespace cellblock::prison
