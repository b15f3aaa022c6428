#pragma once

#include "games/platformer/Search.h"
#include "sim/Bot.h"

namespace cellblock::platformer {

/// Follows a plan from the solver's search, and makes a new one whenever the game is not where the plan says.
class PlatformerBot : public Bot {
public:
    Input decide(const Simulation& simulation) override;
    void draw(Frame& frame, const Viewport& viewport) const override;
    Phrase caveat() const override;

private:
    struct Step {
        Hero before;
        Input input;
    };
    bool isOnPlan(const Hero& hero, Ticks tick) const;
    void plan(const Course& course, Hero hero, Ticks tick);

    std::optional<ExitDistances> m_distances;
    std::vector<Step> m_plan;
    Ticks m_plannedAt = 0;

    /// After a search that failed, the next waits for a change of place and for a time that grows with its cost.
    std::optional<Hero> m_stuck;
    Ticks m_retryAt = 0;
};

} // namespace cellblock::platformer
