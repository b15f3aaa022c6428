#include "games/prison/proof/Search.h"

namespace cellblock::prison {

struct Search::Pass {
    double slackSeconds = 0;
    int focus = 0;
    double patienceSeconds = 0;
    std::int64_t budget = 0;

    static const Pass quick;
    static const Pass complete;
};
const Search::Pass Search::Pass::quick{0.45, 12, 40, 40'000'000};
const Search::Pass Search::Pass::complete{0, 0, 0, 300'000'000};

namespace {

/// A pass with a focus leaves harder cases to the next one.
constexpr int mostFocusedFailures = 4;

/// Where a failed leg does not rule out later starts, the next try is this much later.
constexpr double retrySeconds = 1;

constexpr Ticks shortestHorizon = 10 * 60 * ticksPerSecond;

} // namespace

Search::Search(Setting& setting, Cell start, Beat horizon) : m_setting(setting), m_start(start), m_horizon(horizon) {}

std::optional<Plan> Search::run() {
    for (const Pass& pass : {Pass::quick, Pass{0.45, 48, 90, 40'000'000}, Pass{0.2, 48, 90, 40'000'000}}) {
        if (std::optional<Plan> plan = runPass(pass, {})) {
            return plan;
        }
    }
    std::optional<Plan> plan = runPass(Pass::complete, {});
    if (!plan) {
        return std::nullopt;
    }
    // A long wait or a wide detour may still leave room for slack.
    std::optional<Plan> easier = runPass({Pass::quick.slackSeconds, 0, 0, Pass::quick.budget}, {});
    return easier ? easier : plan;
}

std::optional<Plan> Search::glance(Avoided avoided) {
    return runPass(Pass::quick, avoided);
}

std::optional<Plan> Search::runPass(const Pass& pass, Avoided avoided) {
    const Watch& watch = m_setting.watch;
    m_legs.clear();
    m_tried.clear();
    m_furthest.reset();
    m_furthestDepth = 0;
    m_tactics = {watch.beatsIn(pass.slackSeconds), pass.focus, watch.beatsIn(pass.patienceSeconds), m_horizon, avoided};
    m_setting.budget.allow(pass.budget);

    const Milestone outset{m_start, 0, Progress(m_setting.layout)};
    m_legs.push_back(std::make_unique<Leg>(m_setting, m_tactics, outset));
    int failures = 0;
    while (!m_legs.empty() && !m_setting.budget.isSpent() && (pass.focus == 0 || failures < mostFocusedFailures)) {
        std::optional<Milestone> next = m_legs.back()->nextArrival();
        if (!next) {
            ++failures;
            do {
                giveUpLeg();
            } while (pass.focus == 0 && !m_legs.empty() && m_legs.back()->isHopeless());
        } else if (next->hasEscaped(m_setting.layout)) {
            return assemble(*next);
        } else if (!triedBeats(*next)[next->beat]) {
            m_legs.push_back(std::make_unique<Leg>(m_setting, m_tactics, std::move(*next)));
        }
    }
    m_ranOutOfBudget = m_setting.budget.isSpent();
    if (!m_legs.empty()) {
        giveUpLeg();
    }
    return std::nullopt;
}

std::vector<bool>& Search::triedBeats(const Milestone& milestone) {
    const Progress& progress = milestone.progress;
    const TriedKey key{milestone.cell, milestone.beat < milestone.timerEnd, progress.taken, progress.doorsOpen,
                       progress.camerasOff};
    return m_tried.try_emplace(key, m_horizon + 1).first->second;
}

void Search::giveUpLeg() {
    std::unique_ptr<Leg> leg = std::move(m_legs.back());
    const Milestone& from = leg->from();
    std::vector<bool>& tried = triedBeats(from);
    const bool timed = from.beat < from.timerEnd;
    if (timed || m_tactics.focus > 0) {
        std::fill_n(tried.begin() + from.beat,
                    std::min(m_setting.watch.beatsIn(retrySeconds), m_horizon + 1 - from.beat), true);
    }
    // Whoever arrives while the failed leg could have been in the same cell can do nothing that it could not.
    for (Beat beat = from.beat; !timed && beat < leg->end(); ++beat) {
        tried[beat] = tried[beat] || leg->reaches(from.cell, beat);
    }
    if (m_legs.size() > m_furthestDepth || (m_legs.size() == m_furthestDepth && leg->end() > m_furthest->end())) {
        m_furthestDepth = m_legs.size();
        m_furthest = std::move(leg);
    }
    m_legs.pop_back();
}

Plan Search::assemble(const Milestone& escape) const {
    Plan plan{{m_start}};
    for (std::size_t index = 0; index < m_legs.size(); ++index) {
        const Milestone& arrival = index + 1 < m_legs.size() ? m_legs[index + 1]->from() : escape;
        std::ranges::copy(m_legs[index]->wayTo(arrival), std::back_inserter(plan.cells));
        plan.errands.push_back({m_legs[index]->stages(), arrival.cell, arrival.beat});
    }
    return plan;
}

Beat horizonFor(const Setting& setting, const std::optional<InputLog>& sprint) {
    return (shortestHorizon + (sprint ? 3 * sprint->length() : 0)) / setting.watch.beatTicks() + 1;
}

} // namespace cellblock::prison
