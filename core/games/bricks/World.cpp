#include "games/bricks/World.h"

#include "games/bricks/BricksProperties.h"
#include "games/bricks/Events.h"

namespace cellblock::bricks {

World::World(const Level& level, std::uint32_t seed)
    : m_field(level.size()),
      m_ballSpeed(2 * perTick(level.rules.get(property::ballSpeed))),
      m_keySpeed(2 * perTick(level.rules.get(property::paddleSpeed))),
      m_startHalfWidth(toFixed(level.rules.get(property::paddleWidth))),
      m_randomBounce(level.rules.get(property::randomBounce)),
      m_patience(30 * ticksPerSecond + 8 * (m_field.height / m_ballSpeed)),
      m_board(level),
      m_random(seed),
      m_paddle{{m_field.width / 2, m_field.paddleTop() + paddleHeight / 2}, {0, paddleHeight / 2}},
      m_lives(level.rules.get(property::balls)) {
    serve();
}

void World::step(const Input& input, GameEvents& events) {
    ++m_now;
    movePaddle(input);
    // Before the balls, which then get out of the way of a paddle that a bonus has widened.
    moveDrops(events);
    moveShots(input, events);
    moveBalls(input, events);
    explode(events);
    m_board.heal(m_now);
    if (m_board.bricksLeft() == 0) {
        events.push_back({&event::cleared, m_field.rect().center()});
    } else if (m_balls.empty()) {
        loseLife(events);
    }
}

void World::serve() {
    placePaddle(m_paddle.centre.x, m_startHalfWidth);
    m_balls = {{.speed = m_ballSpeed}};
    const int side = m_random.chance(50) ? 1 : -1;
    hold(m_balls.front(), side * m_paddle.half.x / 3);
}

void World::movePaddle(const Input& input) {
    if (has(Bonus::Frozen)) {
        return;
    }
    const Fixed from = m_paddle.centre.x;
    const bool byPointer = input.pointer && input.horizontal() == 0;
    placePaddle(byPointer ? std::clamp(input.pointer->x(), 0, m_field.width / pointerStep) * pointerStep
                          : from + input.horizontal() * m_keySpeed,
                m_paddle.half.x);
    if (m_paddle.centre.x != from) {
        m_movedAt = m_now;
    }
}

void World::placePaddle(Fixed x, Fixed halfWidth) {
    constexpr Fixed narrowest = cellWidth / 2;
    m_paddle.half.x = std::clamp(halfWidth, narrowest, std::max(narrowest, m_field.width / 3));
    m_paddle.centre.x = std::clamp(x, m_paddle.half.x, m_field.width - m_paddle.half.x);
}

void World::loseLife(GameEvents& events) {
    --m_lives;
    ++m_counts.ballsLost;
    events.push_back({m_lives == 0 ? &event::lastBallLost : &event::ballLost, shown(m_paddle.centre), 0xffff6b6b});
    m_endsAt = {};
    m_drops.clear();
    m_shots.clear();
    if (m_lives > 0) {
        serve();
    }
}

/// An ordinary hit. Returns whether it destroyed the brick.
bool World::strike(Cell cell, GameEvents& events) {
    const Brick& brick = brickOf(m_board.tiles().at(cell));
    if (brick.material != Material::Brick) {
        return false;
    }
    if (brick.afterHit == emptyTile) {
        destroy(cell, events);
        return true;
    }
    m_board.damage(cell, m_now);
    ++m_counts.hits;
    events.push_back({&event::brickHit, cell.centre(), brick.colour});
    return false;
}

void World::destroy(Cell cell, GameEvents& events) {
    const Tile tile = m_board.tiles().at(cell);
    const Board::Remains remains = m_board.remove(cell);
    m_counts.score += remains.points;
    ++(brickOf(tile).material == Material::Brick ? m_counts.bricks : m_counts.walls);
    m_destroyedAt = m_now;
    events.push_back({&event::brickDestroyed, cell.centre(), brickOf(tile).colour});
    if ((remains.bonus || has(Bonus::Gold)) && std::ssize(m_drops) < maxDrops) {
        m_drops.push_back({middleOf(cell), remains.bonus.value_or(Bonus::Points100)});
    }
    if (tile == bombTile) {
        m_board.lightFuse(cell, m_now);
    } else if (tile == growingTile) {
        growRound(cell);
    }
}

void World::growRound(Cell cell) {
    for (const Cell side : neighbours) {
        const Box room = boxOf(cell + side);
        if (std::ranges::none_of(m_balls, [&](const Ball& ball) { return ball.box().overlaps(room); })) {
            m_board.grow(cell + side, grownTiles[m_random.below(grownTiles.size())]);
        }
    }
}

void World::explode(GameEvents& events) {
    while (m_board.isExplosionDue(m_now)) {
        const Cell centre = m_board.takeExplosion();
        events.push_back({&event::exploded, centre.centre(), brickOf(bombTile).colour});
        for (const Cell side : neighbours) {
            if (m_board.material(centre + side) == Material::Brick) {
                destroy(centre + side, events);
            }
        }
    }
}

void World::hashState(Hasher& hasher) const {
    m_board.hashState(hasher);
    hasher << m_random << m_paddle.centre << m_paddle.half << m_lives << m_counts.score << m_counts.ballsLost
           << m_movedAt << m_loadedAt << m_destroyedAt << m_balls.size() << m_drops.size() << m_shots.size();
    for (const Ball& ball : m_balls) {
        hasher << ball.place << ball.heading << ball.speed << ball.held.has_value() << ball.busyAt;
    }
    for (const Drop& drop : m_drops) {
        hasher << drop.place << drop.bonus;
    }
    for (const Vec shot : m_shots) {
        hasher << shot;
    }
    for (const Ticks end : m_endsAt) {
        hasher << end;
    }
}

} // namespace cellblock::bricks
