#pragma once

#include "games/platformer/Parts.h"
#include "games/platformer/Platformer.h"
#include "model/CommonProperties.h"

#include <algorithm>

namespace cellblock::test {

/// Lays a winnable 200x14 level from left to right, in stretches chosen at random.
class SideScroller {
public:
    SideScroller(std::uint32_t seed, bool withMovers) : m_random(seed) {
        m_level.entities.add({&platformer::playerType, {1, m_top - 1}});
        ground(6);
        while (m_x < width - (withMovers ? 32 : 22)) {
            if (withMovers && m_random.chance(40)) {
                addMovingStretch();
            } else {
                addStillStretch();
            }
            ground(m_random.between(3, 6));
        }
        ground(width - m_x);
        m_level.entities.add({&platformer::exitType, {width - 2, m_top - 1}});
    }

    const Level& level() const { return m_level; }

private:
    static constexpr int width = 200;
    static constexpr int height = 14;

    void fill(QRect area, Tile tile = platformer::groundTile) { m_level.layers.first().fill(area, tile); }

    void ground(int length) {
        fill({m_x, m_top, length, height});
        m_x += length;
    }

    void addStillStretch() {
        switch (m_random.below(5)) {
        case 0:
            m_x += m_random.between(2, 6);
            m_top = std::clamp(m_top + m_random.between(-1, 2), 8, 13);
            break;
        case 1:
            m_top = std::clamp(m_top + m_random.between(-3, 3), 8, 13);
            break;
        case 2:
            fill({m_x, m_top - 1, 2, 1}, platformer::spikesTile);
            ground(2);
            break;
        case 3: // A tunnel.
            fill({m_x + 2, 0, 6, m_top - 2});
            ground(10);
            break;
        default: // A corridor that is shut at its far end: the way on is over its roof.
            fill({m_x + 2, m_top - 3, 11, 1});
            fill({m_x + 12, m_top - 3, 1, 3});
            ground(13);
        }
    }

    void addMovingStretch() {
        switch (m_random.below(4)) {
        case 0:
            addFerry(m_random.between(10, 20));
            break;
        case 1: // A change of ferries in the middle of a pit.
            addFerry(m_random.between(8, 12));
            addFerry(m_random.between(8, 12));
            break;
        case 2: // A lift up a wall that is too high to jump.
            addMover(platformer::platformType, {m_x + 1, m_top}, {m_x + 1, m_top - 6});
            m_x += 3;
            fill({m_x, m_top - 6, 2, height});
            m_x += 2;
            break;
        default:
            addMover(platformer::sawType, {m_x + 3, m_top - 1}, {m_x + 3, m_top - 6});
            ground(6);
        }
    }

    void addFerry(int gap) {
        addMover(platformer::platformType, {m_x + 1, m_top}, {m_x + gap - 2, m_top - m_random.below(3)});
        m_x += gap;
    }

    void addMover(const EntityType& type, Cell from, Cell to) {
        Entity mover{&type, from};
        mover.properties.set(platformer::property::speed, m_random.between(3, 10) / 2.0);
        Route route{Waypoint{from}, Waypoint{to}};
        route.first().properties.set(common::wait, m_random.below(3) / 2.0);
        mover.setRoute(route);
        m_level.entities.add(std::move(mover));
    }

    Random m_random;
    Level m_level = Level::blank(platformer::game(), {width, height});
    int m_x = 0;
    int m_top = 12;
};

/// Steps, spikes, low ceilings, dead ends and pits of up to six tiles.
inline Level sideScroller(std::uint32_t seed) {
    return SideScroller(seed, false).level();
}

/// Those, and also saws, lifts and pits that only moving platforms cross.
inline Level sideScrollerWithMovers(std::uint32_t seed) {
    return SideScroller(seed, true).level();
}

} // namespace cellblock::test
