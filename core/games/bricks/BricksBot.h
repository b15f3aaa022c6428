#pragma once

#include "games/bricks/Forecast.h"
#include "sim/Bot.h"

namespace cellblock::bricks {

/// Plays with the pointer: it foresees where the ball lands, and tries out places on the paddle to meet it with.
class BricksBot : public Bot {
public:
    /// Whether it knows how chance will fall. Only the solver does, which could as well rewind until it found out.
    enum class Luck { Unknown, Known };

    explicit BricksBot(const BotOptions& options, Luck luck = Luck::Unknown);

    Input decide(const Simulation& simulation) override;
    Input decide(const World& world);
    void draw(Frame& frame, const Viewport& viewport) const override;

    /// What it has spent on looking ahead since this was last called, in the units of `stepWork`.
    std::int64_t takeWork() { return std::exchange(m_work, 0); }

private:
    /// How it means to meet one landing.
    struct Aim {
        Forecast::Landing landing;
        Fixed paddleX = 0;
        std::optional<Forecast> flight;
    };

    void foresee(const World& world);
    void aim();
    std::int64_t gainOf(const World& before, const World& after, int locked);
    Fixed goal(const World& world) const;
    Fixed reachPerTick(const World& world) const;

    int m_skill;
    Luck m_luck;
    Random m_random;
    std::optional<Forecast> m_forecast;
    std::optional<Aim> m_aim;
    Ticks m_now = 0;
    Ticks m_reactsAt = 0; ///< Its hand rests after a landing, so a near miss is not saved at the last instant.
    Ticks m_heldFor = 0;
    int m_servePercent = 50;
    std::int64_t m_work = 0;
};

} // namespace cellblock::bricks
