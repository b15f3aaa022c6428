#pragma once

#include "games/prison/Stones.h"
#include "games/prison/guards/Security.h"

namespace cellblock::prison {

/// A prison being played: one player, or nobody, and the guards and cameras.
class PrisonSimulation final : public Simulation {
public:
    /// Runs with nobody playing if the player cannot start.
    PrisonSimulation(const Level& level, const StartOptions& options);

    const Layout& layout() const { return *m_layout; }
    const Roster& roster() const { return *m_roster; }
    const std::vector<Guard>& guards() const { return m_security.guards(); }
    const std::vector<Camera>& cameras() const { return m_security.cameras(); }
    const Security& security() const { return m_security; }
    const Noises& noises() const { return m_noises; }
    const Stones& stones() const { return m_stones; }

    /// Null when nobody plays.
    const Player* player() const { return m_player ? &*m_player : nullptr; }

    /// In how many ticks some guard or camera noticed the player.
    Ticks seenTicks() const { return m_seenTicks; }
    bool isPlayerSeen() const { return m_seen; }

    std::unique_ptr<Simulation> clone() const override;
    int score() const override;
    void draw(Frame& frame, const Viewport& viewport) const override;
    QPointF focus() const override;
    std::vector<HudItem> hud() const override;
    std::vector<Statistic> statistics() const override;
    std::vector<AgentStatus> agents() const override;
    std::optional<AgentReport> inspect(EntityId agent) const override;
    std::vector<RouteTrace> routes() const override;

private:
    void advance(const Input& input, GameEvents& events) override;
    void judge(const Security::Findings& findings, GameEvents& events);
    void hashState(Hasher& hasher) const override;
    void persistState(Archive& archive) override;

    std::shared_ptr<const Layout> m_layout;
    std::shared_ptr<const Roster> m_roster;
    std::optional<Player> m_player;
    Security m_security;
    Noises m_noises;
    Stones m_stones;
    bool m_seen = false;
    Ticks m_seenTicks = 0;
};

} // namespace cellblock::prison
