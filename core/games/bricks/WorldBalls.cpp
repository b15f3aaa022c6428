#include "games/bricks/Events.h"
#include "games/bricks/World.h"
#include "grid/Angle.h"

namespace cellblock::bricks {
namespace {

constexpr Turn degree = fullTurn / 360;

// Slopes are measured from the horizontal.
constexpr Turn flattest = 15 * degree;
constexpr Turn steepest = 88 * degree;
constexpr Turn slopeAtPaddleEnd = 22 * degree;

/// Shorter than a cell, and than the ball and half the paddle, so that nothing is jumped.
constexpr Fixed longestMove = cellHeight / 2;

/// After this long with nothing to show for it, bounces begin to vary, which breaks any loop.
constexpr Ticks ballIdleTime = 4 * ticksPerSecond;
constexpr Ticks gameIdleTime = 20 * ticksPerSecond;

/// A heading at that slope, in the same quarter of the compass as `way`.
Vec sloped(Vec way, Turn slope) {
    const Vec unit = direction(Angle{} + std::clamp(slope, flattest, steepest));
    return {way.x < 0 ? -unit.x : unit.x, way.y < 0 ? -unit.y : unit.y};
}

Turn slopeOf(Vec heading) {
    return angleOf({std::abs(heading.x), std::abs(heading.y)}) - Angle{};
}

} // namespace

void World::moveBalls(const Input& input, GameEvents& events) {
    for (Ball& ball : m_balls) {
        if (ball.held) {
            hold(ball, *ball.held);
            if (input.has(Button::Action)) {
                launch(ball);
                events.push_back({&event::launched, shown(ball.place)});
            }
        } else if (m_now - ball.busyAt > m_patience) {
            hold(ball, m_paddle.half.x / 3);
            events.push_back({&event::ballReturned, shown(ball.place)});
        } else {
            fly(ball, events);
        }
    }
    std::erase_if(m_balls, [&](const Ball& ball) { return ball.place.y - ballRadius > m_field.height; });
}

void World::fly(Ball& ball, GameEvents& events) {
    for (Fixed left = speedOf(ball); left > 0 && !ball.held; left -= longestMove) {
        const Fixed distance = std::min(left, longestMove);
        slide(ball, &Vec::x, scaled(ball.heading.x, distance, oneCell), events);
        slide(ball, &Vec::y, scaled(ball.heading.y, distance, oneCell), events);
        if (ball.box().overlaps(m_paddle) && hasPaddle()) {
            meetPaddle(ball, events);
        }
        if (ball.place.y + ballRadius > m_field.height && has(Bonus::Floor)) {
            ball.place.y = m_field.height - ballRadius;
            ball.heading.y = -std::abs(ball.heading.y);
            events.push_back({&event::sideHit, shown(ball.place)});
        }
    }
}

/// Moves along one axis. A ball that reaches a new row or column stops at its edge until it is known to be clear.
void World::slide(Ball& ball, Fixed Vec::*axis, Fixed distance, GameEvents& events) {
    const bool across = axis == &Vec::x;
    const int bits = across ? fixedBits + 1 : fixedBits;
    const Fixed front = ball.place.*axis + (distance > 0 ? ballRadius - 1 : -ballRadius);
    const Fixed goal = ball.place.*axis + distance;
    const int line = (front + distance) >> bits;
    if (line == front >> bits) {
        ball.place.*axis = goal;
        return;
    }
    ball.place.*axis = distance > 0 ? line * (1 << bits) - ballRadius : (line + 1) * (1 << bits) + ballRadius;

    const auto ahead = [&](Cell cell) { return across ? Cell{line, cell.y} : Cell{cell.x, line}; };
    const Cell nearer = ahead(cellAt(ball.place));
    const Cell first = ahead(ball.box().firstCell());
    const Cell farther = first == nearer ? ahead(ball.box().lastCell()) : first;
    const bool wild = m_board.tiles().at(m_board.material(nearer) == Material::Air ? farther : nearer) == chaosTile;
    const bool atSide = line < 0 || nearer.x >= m_field.width / cellWidth;
    if (atSide) {
        events.push_back({&event::sideHit, shown(ball.place)});
    }
    if (atSide || meetBricks(ball, nearer, farther, events)) {
        bounce(ball, axis, wild || has(Bonus::Chaos));
    } else {
        ball.place.*axis = goal;
    }
}

/// Hits what is in the two cells before the ball, which may be the same one. Returns whether it bounces.
bool World::meetBricks(Ball& ball, Cell nearer, Cell farther, GameEvents& events) {
    const auto blocked = [&] {
        return m_board.material(nearer) != Material::Air || m_board.material(farther) != Material::Air;
    };
    if (!blocked()) {
        return false;
    }
    const auto destroyed = [&](Cell cell, bool wasBomb) {
        ball.busyAt = m_now;
        if (has(Bonus::Explosive) && !wasBomb) {
            m_board.lightFuse(cell, m_now);
        }
    };
    if (has(Bonus::Energy)) {
        for (const Cell cell : {nearer, farther}) {
            const Tile tile = m_board.tiles().at(cell);
            if (brickOf(tile).material != Material::Air && tile != steelTile) {
                destroy(cell, events);
                destroyed(cell, tile == bombTile);
            }
        }
        return blocked();
    }
    const Cell cell = m_board.material(nearer) == Material::Air ? farther : nearer;
    const bool bomb = m_board.tiles().at(cell) == bombTile;
    const bool feeble = has(Bonus::Weak) && m_random.chance(40);
    if (!feeble && strike(cell, events)) {
        destroyed(cell, bomb);
    }
    return true;
}

void World::bounce(Ball& ball, Fixed Vec::*axis, bool wild) {
    ball.heading.*axis = -(ball.heading.*axis);
    if (wild) {
        ball.heading = sloped(ball.heading, m_random.between(flattest, steepest));
    } else if (m_now - ball.busyAt > ballIdleTime) {
        ball.heading = sloped(ball.heading, slopeOf(ball.heading) + m_random.between(-8 * degree, 8 * degree));
    }
}

/// The paddle scoops up a ball that it clips, unless the ball has fallen past its middle.
void World::meetPaddle(Ball& ball, GameEvents& events) {
    if (ball.heading.y > 0 && ball.place.y > m_paddle.centre.y) {
        ball.place.y = m_field.paddleTop() + paddleHeight + ballRadius;
        return;
    }
    hold(ball, ball.place.x - m_paddle.centre.x);
    events.push_back({&event::paddleHit, shown(ball.place)});
    if (!has(Bonus::Sticky)) {
        launch(ball);
    }
}

void World::hold(Ball& ball, Fixed offset) const {
    const Fixed reach = m_paddle.half.x + ballRadius;
    ball.held = std::clamp(offset, -reach, reach);
    ball.place = {std::clamp(m_paddle.centre.x + *ball.held, ballRadius, m_field.width - ballRadius),
                  m_field.paddleTop() - ballRadius};
}

void World::launch(Ball& ball) {
    const Fixed offset = ball.place.x - m_paddle.centre.x;
    Turn lean = scaled(quarterTurn - slopeAtPaddleEnd, offset, m_paddle.half.x + ballRadius);
    if (m_randomBounce) {
        lean += m_random.between(-15 * degree, 15 * degree);
        ball.speed = scaled(m_ballSpeed, m_random.between(85, 130), 100);
    } else if (m_now - m_destroyedAt > gameIdleTime) {
        lean += m_random.between(-degree, degree);
    }
    ball.heading = sloped({lean, -1}, quarterTurn - std::abs(lean));
    ball.held.reset();
    ball.busyAt = m_now;
}

void World::addBall() {
    if (std::ssize(m_balls) < maxBalls) {
        Ball ball{.speed = m_ballSpeed};
        hold(ball, m_random.between(-m_paddle.half.x, m_paddle.half.x));
        launch(ball);
        m_balls.push_back(ball);
    }
}

} // namespace cellblock::bricks
