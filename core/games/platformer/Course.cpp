#include "games/platformer/Course.h"

#include <algorithm>

namespace cellblock::platformer {

Physics::Physics(const Properties& rules)
    : runSpeed(perTick(rules.get(property::runSpeed))), jumpTicks(toTicks(rules.get(property::jumpTime))) {
    const Ticks floating = jumpTicks / 5;
    // In units of the gravity at the apex, so many ticks before it.
    const auto speedAt = [&](Ticks left) { return left + std::max(0, left - floating); };
    std::int64_t wholeJump = 0;
    for (Ticks left = 1; left <= jumpTicks; ++left) {
        wholeJump += speedAt(left);
    }
    const Fixed height = toFixed(rules.get(property::jumpHeight));
    climb.push_back(0);
    for (std::int64_t sum = 0; climb.back() < toFixed(highestSpring);) {
        sum += speedAt(static_cast<Ticks>(climb.size()));
        climb.push_back(scaled(height, sum, wholeJump));
    }
    apexGravity = scaled(height, 1, wholeJump);
    apexSpeed = apexGravity * floating;
    fastestFall = apexGravity * speedAt(jumpTicks);
}

Ticks Physics::ticksToClimb(Fixed height) const {
    return static_cast<Ticks>(std::ranges::lower_bound(climb, height) - climb.begin());
}

Body Item::body() const {
    if (type == &springType) {
        return {centreOf(cell) + Vec{0, oneCell / 4}, {oneCell * 3 / 8, oneCell / 4}};
    }
    return {centreOf(cell), {oneCell * 3 / 8, halfCell}};
}

Course::Course(const Level& source)
    : level(source),
      physics(source.rules),
      pits(source.rules.get(property::pits)),
      signs(source),
      m_size(source.size()),
      m_hasItem(m_size),
      m_strips(m_size.width() / stripWidth + 1) {
    for (const Entity& entity : source.entities) {
        if (!entity.cell.isInside(m_size)) {
            continue;
        }
        if (entity.is(platformType) || entity.is(sawType)) {
            const QRect range = movers.emplace_back(entity, m_size).range().adjusted(-moverMargin, 0, moverMargin, 0) &
                                source.tiles().rect();
            for (int strip = range.left() / stripWidth; strip <= range.right() / stripWidth; ++strip) {
                m_strips[strip].push_back(static_cast<int>(movers.size()) - 1);
            }
        } else if (common::isScenery(entity)) {
            scenery.push_back(entity.sprite(source));
        } else if (entity.is(springType)) {
            items.push_back(
                {entity.type, entity.cell, physics.ticksToClimb(toFixed(entity.properties.get(property::height)))});
        } else if (entity.is(coinType) || entity.is(checkpointType) || entity.is(exitType)) {
            items.push_back({entity.type, entity.cell});
            coins += int{entity.is(coinType)};
        }
    }
    sortByCell(items);
    for (const Item& item : items) {
        m_hasItem.set(item.cell);
    }
}

Span Course::ledgeAt(Cell cell) const {
    Span ledge{cell.y, cell.x, cell.x};
    while (canStandIn({ledge.left - 1, cell.y})) {
        --ledge.left;
    }
    while (canStandIn({ledge.right + 1, cell.y})) {
        ++ledge.right;
    }
    return ledge;
}

std::vector<Span> unreachedLedges(const Course& course, const BitGrid& stoodIn) {
    constexpr std::size_t most = 2000;
    std::vector<Span> ledges;
    for (int y = 0; y < stoodIn.height(); ++y) {
        for (int x = 0; x < stoodIn.width() && ledges.size() < most; ++x) {
            if (!course.canStandIn({x, y})) {
                continue;
            }
            const Span ledge = course.ledgeAt({x, y});
            bool reached = false;
            for (; x <= ledge.right; ++x) {
                reached |= stoodIn.test({x, y});
            }
            if (!reached) {
                ledges.push_back(ledge);
            }
        }
    }
    return ledges;
}

} // namespace cellblock::platformer
