#pragma once

#include "games/bricks/World.h"

#include <algorithm>

namespace cellblock::bricks {

/// Puts the pointer at `x`, and holds Action down. The pointer trembles while a still paddle would vanish.
/// Inline, because returning an `Input` took a seventh of a check's time.
inline Input pointAt(const World& world, Fixed x) {
    const Fixed half = world.paddle().half.x;
    int steps = std::clamp(x, half, world.field().width - half) / pointerStep;
    if (world.has(Bonus::Ghost) && world.now() % 2 == 0) {
        steps += x < world.field().width / 2 ? 2 : -2;
    }
    return {.buttons = static_cast<std::uint8_t>(Button::Action), .pointer = QPoint(steps, 0)};
}

/// The lowest bonus worth having that has not passed the paddle; an energy ball before any other. May be null.
const Drop* wantedDrop(const World& world);

/// What the balls of a game will do until the first of them comes down to the paddle, played out on a copy.
class Forecast {
public:
    /// It looks no more than `horizon` ahead.
    Forecast(World world, Ticks horizon);

    /// Whether the game is still going as foreseen.
    bool holds(const World& world) const;

    struct Landing {
        int ball = 0;
        Fixed x = 0;
        Ticks tick = 0; ///< The last before the ball touches the paddle.
    };
    const std::optional<Landing>& landing() const { return m_landing; }

    /// The game at the landing, or where the forecast stopped.
    const World& end() const { return m_end; }

    /// Each ball's way from `tick` on.
    std::vector<std::vector<QPointF>> paths(Ticks tick) const;

    /// What it cost, in the units of `stepWork`.
    std::int64_t work() const { return m_work; }

private:
    World m_end;
    Ticks m_start;
    std::size_t m_ballCount;
    std::vector<Vec> m_places; ///< Of every ball, tick by tick.
    std::optional<Landing> m_landing;
    std::int64_t m_work = 0;
};

/// The cost of one tick, in moves of one ball.
std::int64_t stepWork(const World& world, const GameEvents& events);

/// The cost of copying a game and changing the copy, in the same units.
std::int64_t copyWork(const World& world);

/// The cost of looking for sealed bricks, in the same units.
std::int64_t surveyWork(const World& world);

} // namespace cellblock::bricks
