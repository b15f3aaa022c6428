#include "games/platformer/PlatformerBot.h"

#include "games/platformer/Picture.h"
#include "games/platformer/PlatformerSimulation.h"

#include <algorithm>
#include <array>

namespace cellblock::platformer {
namespace {

/// About two milliseconds' worth.
constexpr std::int64_t workPerTick = 30'000;
constexpr int workPerTickOfRest = 500;

/// For how long it stands in each try. The last is enough for the search's whole budget.
constexpr std::array<Ticks, 5> thinkingTimes{0, 12, 40, 130, 400};

/// It must also be left with time to get away.
bool mayStand(const Course& course, Hero hero, Ticks tick, Ticks length) {
    for (const Ticks end = tick + length + ticksPerSecond / 2; tick < end;) {
        if (hero.step(course, {}, ++tick).died()) {
            return false;
        }
    }
    return true;
}

} // namespace

Input PlatformerBot::decide(const Simulation& simulation) {
    const auto& game = static_cast<const PlatformerSimulation&>(simulation);
    if (!m_course) {
        m_course = game.sharedCourse();
    }
    if (!game.state().hero || !knowsDistances()) {
        return {};
    }
    const Hero& hero = *game.state().hero;
    const Ticks tick = game.ticks();
    const bool resting = m_stuck && (*m_stuck == hero || (tick >= m_plannedAt && tick < m_retryAt));
    const bool awaited = m_search && tick == planEnd() && hero == m_afterPlan;
    if (!resting && !awaited && !isOnPlan(hero, tick)) {
        m_tries = 0;
        beginSearch(hero, tick);
    }
    if (m_search) {
        think(hero, tick);
    }
    return isOnPlan(hero, tick) ? m_plan[tick - m_plannedAt].input : Input();
}

bool PlatformerBot::knowsDistances() {
    if (!m_measuring) {
        m_measuring.emplace(m_course->level.size(),
                            [course = m_course](const std::stop_token& stop) { return ExitDistances(*course, stop); });
    }
    if (!m_distances) {
        m_distances = m_measuring->poll();
    }
    return m_distances.has_value();
}

bool PlatformerBot::isOnPlan(const Hero& hero, Ticks tick) const {
    const Ticks index = tick - m_plannedAt;
    return index >= 0 && index < std::ssize(m_plan) && m_plan[index].before == hero;
}

void PlatformerBot::beginSearch(Hero hero, Ticks tick) {
    InputLog meanwhile;
    if (const Ticks time = thinkingTimes.at(m_tries); time == 0 || mayStand(*m_course, hero, tick, time)) {
        meanwhile.append({}, time);
    } else {
        // Only half of it, because its end may be a trap.
        meanwhile = m_search->longestWay();
        meanwhile.truncate(meanwhile.length() / 2);
        meanwhile.append({}, meanwhile.length() == 0 ? 1 : 0);
    }
    m_stuck.reset();
    m_plan.clear();
    m_plannedAt = tick;
    m_afterPlan = hero;
    extendPlan(meanwhile);
    m_search.emplace(*m_course, *m_distances, m_afterPlan, planEnd(), Aim::Exit);
}

void PlatformerBot::think(const Hero& hero, Ticks tick) {
    if (!m_search->run({}, workPerTick)) {
        if (tick == planEnd()) {
            m_tries = std::min(m_tries + 1, thinkingTimes.size() - 1);
            beginSearch(hero, tick);
        }
        return;
    }
    const Findings& findings = m_search->findings();
    if (findings.inputs) {
        extendPlan(*findings.inputs);
    } else {
        m_stuck = m_afterPlan;
        m_retryAt = planEnd() + static_cast<Ticks>(findings.work / workPerTickOfRest);
    }
    m_search.reset();
}

void PlatformerBot::extendPlan(const InputLog& inputs) {
    for (Ticks index = 0; index < inputs.length(); ++index) {
        m_plan.push_back({m_afterPlan, inputs.at(index)});
        m_afterPlan.step(*m_course, m_plan.back().input, planEnd());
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
