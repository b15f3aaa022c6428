#include "grid/Cone.h"

#include <algorithm>

namespace cellblock {
namespace {

/// The chords of an arc this fine fall short of it by a 470th of the range.
constexpr Turn arcStep = fullTurn / 48;

/// How far a ray passes beside a corner, at the end of its range: more than rounding, far less than a pixel.
constexpr Fixed sideStep = 8;

/// Rises from 0 to 4 as `offset` goes round clockwise from `start`.
double clockwiseOrder(Vec start, Vec offset) {
    const auto ahead = static_cast<double>(dot(start, offset));
    const auto aside = static_cast<double>(cross(start, offset));
    const double share = ahead / std::max(std::abs(ahead) + std::abs(aside), 1.0);
    return aside >= 0 ? 1 - share : 3 + share;
}

bool endOnOneWall(const Ray& a, const Ray& b, const Ray& c) {
    return a.blocker && b.blocker && c.blocker &&
           ((a.end.x == b.end.x && b.end.x == c.end.x) || (a.end.y == b.end.y && b.end.y == c.end.y));
}

} // namespace

Cone::Cone(Vec eye, Angle facing, Turn spread, Fixed range)
    : m_eye(eye),
      m_firstAngle(facing + -(spread / 2)),
      m_spread(spread),
      m_range(range),
      m_ahead(direction(facing)),
      m_firstEdge(direction(m_firstAngle)),
      m_lastEdge(direction(m_firstAngle + spread)) {}

bool Cone::spans(Vec offset) const {
    const bool afterFirst = cross(m_firstEdge, offset) >= 0;
    const bool beforeLast = cross(offset, m_lastEdge) >= 0;
    return m_spread > halfTurn ? afterFirst || beforeLast : afterFirst && beforeLast && dot(m_ahead, offset) >= 0;
}

bool Cone::covers(Vec place) const {
    const Vec offset = place - m_eye;
    return dot(offset, offset) <= std::int64_t{m_range} * m_range && spans(offset);
}

std::optional<Ray> Cone::lookAt(const BitGrid& clear, Vec place) const {
    return covers(place) ? std::optional(castRay(clear, m_eye, place)) : std::nullopt;
}

void Cone::aimAtCorners(const BitGrid& clear, std::vector<Vec>& aims) const {
    const Cell home = m_eye.cell();
    const auto isClear = [&](Cell cell) { return clear.test(cell) || cell == home; };
    const Cell first = (m_eye - Vec{m_range, m_range}).cell();
    const Cell last = (m_eye + Vec{m_range, m_range}).cell();
    for (int y = std::max(first.y + 1, 0); y <= std::min(last.y, clear.height()); ++y) {
        const int left = std::max(first.x + 1, 0);
        bool aboveLeft = isClear({left - 1, y - 1});
        bool belowLeft = isClear({left - 1, y});
        for (int x = left; x <= std::min(last.x, clear.width()); ++x) {
            const bool above = isClear({x, y - 1});
            const bool below = isClear({x, y});
            const bool straight =
                (above == aboveLeft && below == belowLeft) || (above == below && aboveLeft == belowLeft);
            aboveLeft = above;
            belowLeft = below;
            const Vec corner{x * oneCell, y * oneCell};
            if (!straight && corner != m_eye && covers(corner)) {
                const Vec aim = scaled(corner - m_eye, m_range, length(corner - m_eye));
                const Vec aside = scaled(Vec{-aim.y, aim.x}, sideStep, m_range);
                aims.insert(aims.end(), {aim - aside, aim + aside});
            }
        }
    }
}

void Cone::aimWhereWallsLeaveRange(const BitGrid& clear, std::vector<Vec>& aims) const {
    for (const bool upright : {true, false}) {
        const Fixed eye = upright ? m_eye.x : m_eye.y;
        const Cell before = upright ? Cell{1, 0} : Cell{0, 1};
        for (int line = ((eye - m_range) >> fixedBits) + 1; line <= (eye + m_range) >> fixedBits; ++line) {
            const Fixed toLine = line * oneCell - eye;
            const Fixed alongLine = squareRoot(std::int64_t{m_range} * m_range - std::int64_t{toLine} * toLine);
            for (const Fixed side : {-alongLine, alongLine}) {
                const Vec aim = upright ? Vec{toLine, side} : Vec{side, toLine};
                const Cell cell = (m_eye + aim).cell();
                if (clear.test(cell) != clear.test(cell - before)) {
                    aims.push_back(aim);
                }
            }
        }
    }
}

std::vector<Ray> Cone::fan(const BitGrid& clear) const {
    const int steps = std::max((m_spread + arcStep - 1) / arcStep, 1);
    const auto onArc = [&](int step) {
        return scaled(direction(m_firstAngle + m_spread * step / steps), m_range, oneCell);
    };
    std::vector<Vec> aims;
    aims.reserve(128);
    for (int step = 1; step < steps; ++step) {
        aims.push_back(onArc(step));
    }
    aimAtCorners(clear, aims);
    aimWhereWallsLeaveRange(clear, aims);

    std::vector<std::pair<double, Vec>> ordered;
    ordered.reserve(aims.size() + 2);
    ordered.emplace_back(-1, onArc(0));
    ordered.emplace_back(5, onArc(steps));
    for (const Vec aim : aims) {
        if (spans(aim)) {
            ordered.emplace_back(clockwiseOrder(m_firstEdge, aim), aim);
        }
    }
    std::ranges::sort(ordered, {}, &std::pair<double, Vec>::first);

    std::vector<Ray> rays;
    rays.reserve(ordered.size());
    for (const auto& [order, aim] : ordered) {
        const Ray ray = castRay(clear, m_eye, m_eye + aim);
        if (rays.size() >= 2 && endOnOneWall(rays[rays.size() - 2], rays.back(), ray)) {
            rays.pop_back();
        }
        rays.push_back(ray);
    }
    return rays;
}

std::vector<QPointF> Cone::outline(const std::vector<Ray>& fan) const {
    std::vector<QPointF> points;
    points.reserve(fan.size() + 1);
    if (m_spread < fullTurn) {
        points.push_back(m_eye.point());
    }
    for (const Ray& ray : fan) {
        points.push_back(ray.end.point());
    }
    return points;
}

} // namespace cellblock
