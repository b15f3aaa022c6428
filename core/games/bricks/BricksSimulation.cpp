#include "games/bricks/BricksSimulation.h"

#include "games/bricks/Picture.h"

namespace cellblock::bricks {

void BricksSimulation::advance(const Input& input, GameEvents& events) {
    if (!m_withoutPlayer) {
        m_world.step(input, events);
        finish(m_world.outcome());
    }
}

void BricksSimulation::draw(Frame& frame, const Viewport& viewport) const {
    drawBackdrop(m_world, frame, viewport);
    if (m_withoutPlayer) {
        frame.layers = {m_world.board().tiles()};
    } else {
        drawWorld(m_world, frame, viewport);
    }
}

std::vector<HudItem> BricksSimulation::hud() const {
    std::vector<HudItem> items{{Phrase::tr("Bricks"), {"bricks/brick"}, m_world.board().bricksLeft()},
                               {Phrase::tr("Balls"), ballArt(), m_world.lives()}};
    for (int index = 0; index < bonusCount; ++index) {
        const auto effect = static_cast<Bonus>(index);
        if (m_world.has(effect)) {
            items.push_back(
                {kindOf(effect).label, capsuleArt(effect), (m_world.timeLeft(effect) - 1) / ticksPerSecond + 1});
        }
    }
    return items;
}

std::vector<Statistic> BricksSimulation::statistics() const {
    return {{"ballsLost", m_world.counts().ballsLost}, {"bricksLeft", m_world.board().bricksLeft()}};
}

} // namespace cellblock::bricks
