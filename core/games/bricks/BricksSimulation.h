#pragma once

#include "games/bricks/World.h"

namespace cellblock::bricks {

class BricksSimulation : public Simulation {
public:
    BricksSimulation(const Level& level, const StartOptions& options)
        : m_world(level, options.seed), m_withoutPlayer(options.withoutPlayer) {}

    const World& world() const { return m_world; }

    std::unique_ptr<Simulation> clone() const override { return std::make_unique<BricksSimulation>(*this); }
    int score() const override { return m_world.counts().score; }
    void draw(Frame& frame, const Viewport& viewport) const override;
    QPointF focus() const override { return m_world.field().rect().center(); }
    std::vector<HudItem> hud() const override;
    std::vector<Statistic> statistics() const override;

private:
    void advance(const Input& input, GameEvents& events) override;
    void hashState(Hasher& hasher) const override { m_world.hashState(hasher); }
    void persistState(Archive& archive) override { m_world.persist(archive); }

    World m_world;
    bool m_withoutPlayer;
};

} // namespace cellblock::bricks
