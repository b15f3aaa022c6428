#pragma once

#include "games/Pondering.h"
#include "games/platformer/Search.h"
#include "sim/Bot.h"

namespace cellblock::platformer {

/// Follows a plan from the solver's search, and makes a new one whenever the game is not where the plan says. Where
/// that takes more than a frame's work, it stands and thinks, about the state that it will be in when it is done. Where
/// standing is deadly it thinks on the move.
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
    Ticks planEnd() const { return m_plannedAt + static_cast<Ticks>(m_plan.size()); }
    bool isOnPlan(const Hero& hero, Ticks tick) const;
    bool knowsDistances();
    void beginSearch(Hero hero, Ticks tick);
    void think(const Hero& hero, Ticks tick);
    void extendPlan(const InputLog& inputs);

    std::shared_ptr<const Course> m_course;
    std::optional<Pondering<ExitDistances>> m_measuring;
    std::optional<ExitDistances> m_distances;
    std::vector<Step> m_plan;
    Ticks m_plannedAt = 0;
    Hero m_afterPlan;

    /// While there is one, the plan is only to wait for it.
    std::optional<Search> m_search;
    std::size_t m_tries = 0;

    /// After a search that failed, the next waits for a change of place and for a time that grows with its cost.
    std::optional<Hero> m_stuck;
    Ticks m_retryAt = 0;
};

} // namespace cellblock::platformer
