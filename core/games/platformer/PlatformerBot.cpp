#include "games/platformer/PlatformerBot.h"

#include "games/platformer/Picture.h"
#include "games/platformer/PlatformerSimulation.h"

namespace cellblock::platformer {

Input PlatformerBot::decide(const Simulation& simulation) {
    const auto& game = static_cast<const PlatformerSimulation&>(simulation);
    if (!game.state().hero) {
        return {};
    }
    const Hero& hero = *game.state().hero;
    const Ticks tick = game.ticks();
    const bool resting = m_stuck && (*m_stuck == hero || (tick >= m_plannedAt && tick < m_retryAt));
    if (!resting && !isOnPlan(hero, tick)) {
        plan(game.course(), hero, tick);
    }
    return isOnPlan(hero, tick) ? m_plan[tick - m_plannedAt].input : Input();
}

bool PlatformerBot::isOnPlan(const Hero& hero, Ticks tick) const {
    const Ticks index = tick - m_plannedAt;
    return index >= 0 && index < std::ssize(m_plan) && m_plan[index].before == hero;
}

void PlatformerBot::plan(const Course& course, Hero hero, Ticks tick) {
    constexpr int workPerTickOfRest = 500;
    if (!m_distances) {
        m_distances.emplace(course, std::stop_token());
    }
    const Findings findings = search(course, *m_distances, hero, tick, Aim::Exit);
    m_plan.clear();
    m_plannedAt = tick;
    if (!findings.inputs) {
        m_stuck = hero;
        m_retryAt = tick + static_cast<Ticks>(findings.work / workPerTickOfRest);
        return;
    }
    m_stuck.reset();
    for (Ticks index = 0; index < findings.inputs->length(); ++index) {
        m_plan.push_back({hero, findings.inputs->at(index)});
        hero.step(course, m_plan.back().input, tick + index + 1);
    }
}

void PlatformerBot::draw(Frame& frame, const Viewport& viewport) const {
    if (!viewport.overlays[planOverlay] || m_plan.empty()) {
        return;
    }
    shape::Polyline line{.colour = 0xffffe066};
    for (const Step& step : m_plan) {
        line.points.push_back(step.before.centre.point());
    }
    frame.over.emplace_back(std::move(line));
}

Phrase PlatformerBot::caveat() const {
    return m_stuck ? Phrase::tr("The bot finds no way to the exit from here.") : Phrase();
}

} // namespace cellblock::platformer
