#pragma once

#include "games/platformer/Hero.h"

namespace cellblock::platformer {

/// All that changes in play.
struct State {
    std::optional<Hero> hero;
    bool facesLeft = false;
    std::vector<bool> taken; ///< By item.
    Hash takenHash = 0;
    int coins = 0;
    int deaths = 0;
    const Item* checkpoint = nullptr;
    const Item* spring = nullptr; ///< The last to fire.
    Ticks sprungAt = 0;
};

class PlatformerSimulation : public Simulation {
public:
    PlatformerSimulation(const Level& level, const StartOptions& options);

    const Course& course() const { return *m_course; }
    const std::shared_ptr<const Course>& sharedCourse() const { return m_course; }
    const State& state() const { return m_state; }

    std::unique_ptr<Simulation> clone() const override { return std::make_unique<PlatformerSimulation>(*this); }
    int score() const override;
    void draw(Frame& frame, const Viewport& viewport) const override;
    QPointF focus() const override;
    std::vector<HudItem> hud() const override;
    std::vector<Statistic> statistics() const override;
    std::vector<RouteTrace> routes() const override;

private:
    void advance(const Input& input, GameEvents& events) override;
    void hashState(Hasher& hasher) const override;
    void persistState(Archive& archive) override;
    void collect(const Item& item, GameEvents& events);

    std::shared_ptr<const Course> m_course;
    State m_state;
};

namespace event {
extern const EventKind jumped;
} // namespace event

} // namespace cellblock::platformer
