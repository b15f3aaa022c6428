#pragma once

#include "games/bricks/Bricks.h"
#include "games/bricks/Forecast.h"
#include "support/TestLevels.h"

namespace cellblock::test {

/// The bonuses' rows may be fewer and shorter than the tiles'.
inline Level bricksLevel(const QStringList& tiles, const QStringList& bonuses = {}, const QByteArray& rules = "{}") {
    Level level = makeLevel("bricks", tiles, "[]", rules);
    for (int y = 0; y < bonuses.size(); ++y) {
        for (int x = 0; x < bonuses[y].size(); ++x) {
            level.layers[1].set({x, y}, bonuses[y][x].unicode());
        }
    }
    return level;
}

/// A game of bricks with a hand on its controls.
struct BricksRig {
    explicit BricksRig(const Level& level, std::uint32_t seed = 1) : world(level, seed) {}

    void wait(Ticks ticks, const Input& input = {}) {
        for (; ticks > 0 && world.outcome() == Outcome::Unfinished; --ticks) {
            world.step(input, events);
        }
    }
    void give(bricks::Bonus bonus) { world.collect(bonus, events); }
    void launch() { wait(1, Input().press(Button::Action)); }
    void moveTo(int column) {
        wait(1, {.pointer = QPoint(column * Input::pointerStepsPerCell + Input::pointerStepsPerCell / 2, 0)});
    }

    /// Keeps the paddle under the first ball.
    void rally(Ticks ticks) {
        for (; ticks > 0 && world.outcome() == Outcome::Unfinished; --ticks) {
            wait(1, bricks::pointAt(world, ball().place.x + oneCell / 2));
        }
    }

    /// For two minutes at most.
    bool rallyUntil(const EventKind& kind) {
        const int before = count(kind);
        for (Ticks tick = 0; tick < 120 * ticksPerSecond && count(kind) == before; ++tick) {
            rally(1);
        }
        return count(kind) > before;
    }

    int count(const EventKind& kind) const { return std::ranges::count(events, &kind, &GameEvent::kind); }
    const bricks::Ball& ball() const { return world.balls().front(); }
    Tile tile(Cell cell) const { return world.board().tiles().at(cell); }

    bricks::World world;
    GameEvents events;
};

} // namespace cellblock::test
