#include "games/platformer/PlatformerBot.h"

#include "games/platformer/Picture.h"
#include "games/platformer/PlatformerSimulation.h"

#include <array>

namespace cellblock::platformer {
namespace {

/// A few milliseconds' worth.
constexpr std::int64_t workPerTick = 60'000;
constexpr int workPerTickOfRest = 500;

/// For how long it stands in each try. The last is enough for the search's whole budget.
constexpr std::array<Ticks, 4> thinkingTimes{0, 12, 40, 200};

} // namespace

Input PlatformerBot::decide(const Simulation& simulation) {
    const auto& game = static_cast<const PlatformerSimulation&>(simulation);
    if (!game.state().hero) {
        return {};
    }
    const Hero& hero = *game.state().hero;
    const Ticks tick = game.ticks();
    const bool resting = m_stuck && (*m_stuck == hero || (tick >= m_plannedAt && tick < m_retryAt));
    const bool awaited = m_search && tick == planEnd() && hero == m_afterPlan;
    if (!resting && !awaited && !isOnPlan(hero, tick)) {
        m_tries = 0;
        beginSearch(game.course(), hero, tick);
    }
    if (m_search) {
        think(game.course(), hero, tick);
    }
    return isOnPlan(hero, tick) ? m_plan[tick - m_plannedAt].input : Input();
}

bool PlatformerBot::isOnPlan(const Hero& hero, Ticks tick) const {
    const Ticks index = tick - m_plannedAt;
    return index >= 0 && index < std::ssize(m_plan) && m_plan[index].before == hero;
}

void PlatformerBot::beginSearch(const Course& course, Hero hero, Ticks tick) {
    if (!m_distances) {
        m_distances.emplace(course, std::stop_token());
    }
    m_stuck.reset();
    m_plan.clear();
    m_plannedAt = tick;
    m_afterPlan = hero;
    // If standing still is deadly there is no time to think, and the last try takes what it needs at once.
    bool isSafe = true;
    InputLog wait;
    while (isSafe && wait.length() < thinkingTimes.at(m_tries)) {
        wait.append({});
        isSafe = !hero.step(course, {}, tick + wait.length()).died();
    }
    if (isSafe) {
        extendPlan(course, wait);
    }
    m_search.emplace(course, *m_distances, m_afterPlan, planEnd(), Aim::Exit);
}

void PlatformerBot::think(const Course& course, const Hero& hero, Ticks tick) {
    const bool isDue = tick == planEnd();
    const bool isLastTry = m_tries + 1 == thinkingTimes.size();
    if (isDue && isLastTry ? !m_search->run({}) : !m_search->run({}, workPerTick)) {
        if (isDue) {
            ++m_tries;
            beginSearch(course, hero, tick);
            think(course, hero, tick);
        }
        return;
    }
    const Findings& findings = m_search->findings();
    if (findings.inputs) {
        extendPlan(course, *findings.inputs);
    } else {
        m_stuck = m_afterPlan;
        m_retryAt = planEnd() + static_cast<Ticks>(findings.work / workPerTickOfRest);
    }
    m_search.reset();
}

void PlatformerBot::extendPlan(const Course& course, const InputLog& inputs) {
    for (Ticks index = 0; index < inputs.length(); ++index) {
        m_plan.push_back({m_afterPlan, inputs.at(index)});
        m_afterPlan.step(course, m_plan.back().input, planEnd());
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
