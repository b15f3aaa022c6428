#include "scene/Blend.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace cellblock {
namespace {

constexpr double farthestCells = 1.5;

/// A sharper turn in one tick is a change of facing.
constexpr double sharpestDegrees = 40;

double distanceSquared(QPointF from, QPointF to) {
    return QPointF::dotProduct(to - from, to - from);
}

bool isWithinReach(QPointF from, QPointF to) {
    return distanceSquared(from, to) <= farthestCells * farthestCells;
}

void blendSprite(Sprite& sprite, const Sprite& next, double share) {
    if (isWithinReach(sprite.centre, next.centre)) {
        sprite.centre = blend(sprite.centre, next.centre, share);
        const double turn = std::remainder(next.degrees - sprite.degrees, 360);
        sprite.degrees += std::abs(turn) <= sharpestDegrees ? turn * share : 0;
    }
}

/// The sprites of one sheet keep their order. When one has come or gone, each is taken for the nearest.
void blendSprites(std::vector<Sprite>& sprites, const std::vector<Sprite>& next, double share) {
    struct Group {
        std::vector<Sprite*> from;
        std::vector<const Sprite*> to;
    };
    std::map<std::string_view, Group> sheets;
    for (Sprite& sprite : sprites) {
        if (sprite.moves) {
            sheets[sprite.art.sheet].from.push_back(&sprite);
        }
    }
    for (const Sprite& sprite : next) {
        if (sprite.moves) {
            sheets[sprite.art.sheet].to.push_back(&sprite);
        }
    }
    for (const auto& [sheet, group] : sheets) {
        for (std::size_t index = 0; index < group.from.size() && !group.to.empty(); ++index) {
            Sprite& sprite = *group.from[index];
            const auto distance = [&](const Sprite* other) { return distanceSquared(sprite.centre, other->centre); };
            const bool same = group.from.size() == group.to.size();
            blendSprite(sprite, same ? *group.to[index] : *std::ranges::min(group.to, {}, distance), share);
        }
    }
}

/// A cone gains and loses corners as it passes walls. Then each corner goes to the nearest.
void blendShape(shape::Polygon& polygon, const shape::Polygon& next, double share) {
    if (next.points.empty() || polygon.points.empty() || !isWithinReach(polygon.points[0], next.points[0])) {
        return;
    }
    const bool same = std::ranges::equal(polygon.points, next.points, isWithinReach);
    for (std::size_t index = 0; index < polygon.points.size(); ++index) {
        QPointF& corner = polygon.points[index];
        const auto distance = [&](QPointF other) { return distanceSquared(corner, other); };
        corner = blend(corner, same ? next.points[index] : std::ranges::min(next.points, {}, distance), share);
    }
}

template <class Kind>
void blendShape([[maybe_unused]] Kind& shape, [[maybe_unused]] const Kind& next, [[maybe_unused]] double share) {
    if constexpr (requires { shape.place; }) {
        shape.place = blend(shape.place, next.place, share);
    }
}

/// The nth shape of a kind is the nth of the next tick, as long as there are as many.
template <class Kind>
void blendShapes(Shapes& shapes, const Shapes& next, double share) {
    const auto isOfKind = [](const Shape& shape) { return std::holds_alternative<Kind>(shape); };
    if (std::ranges::count_if(shapes, isOfKind) != std::ranges::count_if(next, isOfKind)) {
        return;
    }
    auto other = next.begin();
    for (Shape& shape : shapes) {
        if (Kind* mine = std::get_if<Kind>(&shape)) {
            other = std::find_if(other, next.end(), isOfKind);
            blendShape(*mine, std::get<Kind>(*other++), share);
        }
    }
}

} // namespace

QPointF blend(QPointF from, QPointF to, double share) {
    return isWithinReach(from, to) ? from + (to - from) * share : from;
}

void blend(Frame& frame, const Frame& next, double share) {
    blendSprites(frame.sprites, next.sprites, share);
    for (Shapes Frame::*part : {&Frame::under, &Frame::over}) {
        blendShapes<shape::Polygon>(frame.*part, next.*part, share);
        blendShapes<shape::Gauge>(frame.*part, next.*part, share);
        blendShapes<shape::Label>(frame.*part, next.*part, share);
    }
}

} // namespace cellblock
