#pragma once

#include "games/prison/Guard.h"

namespace cellblock::prison {

/// A prison being played: one player, or nobody, and the guards.
class PrisonSimulation final : public Simulation {
public:
    /// Runs with nobody playing if the player cannot start.
    PrisonSimulation(const Level& level, const StartOptions& options);

    const Layout& layout() const { return *m_layout; }
    const Roster& roster() const { return *m_roster; }
    const std::vector<Guard>& guards() const { return m_guards; }

    /// Null when nobody plays.
    const Player* player() const { return m_player ? &*m_player : nullptr; }

    /// In how many ticks some guard noticed the player.
    Ticks seenTicks() const { return m_seenTicks; }

    std::unique_ptr<Simulation> clone() const override;
    int score() const override;
    void draw(Frame& frame, const Viewport& viewport) const override;
    QPointF focus() const override;
    std::vector<HudItem> hud() const override;
    std::vector<Statistic> statistics() const override;
    std::vector<AgentStatus> agents() const override;
    std::vector<RouteTrace> routes() const override;

private:
    void advance(const Input& input, GameEvents& events) override;
    void hashState(Hasher& hasher) const override;

    std::shared_ptr<const Layout> m_layout;
    std::shared_ptr<const Roster> m_roster;
    std::optional<Player> m_player;
    std::vector<Guard> m_guards;
    Ticks m_seenTicks = 0;
};

} // namespace cellblock::prison
