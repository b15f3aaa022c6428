#pragma once

#include "games/snake/Planner.h"
#include "games/snake/Scout.h"
#include "games/snake/SnakeSimulation.h"
#include "sim/Bot.h"

namespace cellblock::snake {

/// Presses the keys for a planned path, and plans again when it ends or the game has left it.
class SnakeBot : public Bot {
public:
    Input decide(const Simulation& simulation) final;
    void draw(Frame& frame, const Viewport& viewport) const final;

    /// How many cells its searches have looked at.
    std::int64_t work() const { return m_notebook.work; }

protected:
    struct Plan {
        Path path;

        /// Only its first move is made before planning again.
        bool tentative = false;
    };

    SnakeBot(const Level& level, const BotOptions& options) : m_random(options.seed, 1), m_notebook(level.size()) {}

    Scout scout(const SnakeSimulation& game, Scout::Tail tail);
    void addWork(std::int64_t work) { m_notebook.work += work; }

    /// The move that best keeps the snake alive, if it has any.
    Plan safeMove(const SnakeSimulation& game, const Scout& here, bool followsTail);

private:
    virtual Plan plan(const SnakeSimulation& game, Cell apple) = 0;

    Random m_random;
    Scout::Notebook m_notebook;
    Plan m_plan;
    std::size_t m_made = 0;
    Hash m_expectedTrail = 0;
    Cell m_apple;
};

/// Takes the shortest path to the apple, whatever comes after.
class AStarBot final : public SnakeBot {
public:
    AStarBot(const Level& level, const BotOptions& options) : SnakeBot(level, options) {}

private:
    Plan plan(const SnakeSimulation& game, Cell apple) override;
};

/// Cannot lose once it is on the board's track. Until then, or with no track, it keeps a way to its tail.
class PerfectBot final : public SnakeBot {
public:
    PerfectBot(const Level& level, const BotOptions& options);

    Phrase caveat() const override;

private:
    Plan plan(const SnakeSimulation& game, Cell apple) override;

    std::optional<Planner> m_planner;
};

} // namespace cellblock::snake
