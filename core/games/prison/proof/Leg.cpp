#include "games/prison/proof/Leg.h"

#include "grid/FloodFill.h"

#include <algorithm>

namespace cellblock::prison {

namespace {

std::shared_ptr<const Stage> makeStage(Setting& setting, const Progress& progress, Avoided avoided) {
    const Layout& layout = setting.layout;
    setting.budget.spend(std::int64_t{layout.level.size().width()} * layout.level.size().height() +
                         16 * (std::ssize(layout.items) + std::ssize(layout.doors) + std::ssize(layout.switches)));
    return std::make_shared<const Stage>(Stage{passableCells(layout, progress, avoided), progress.camerasOff});
}

std::vector<Cell> neededAfter(const Layout& layout, const Progress& progress) {
    const std::vector<Cell> items = cellsOf(
        layout.items, [&](const Item& item) { return item.required && !progress.taken[&item - layout.items.data()]; });
    return items.empty() ? cellsOf(layout.exits, [](const Exit&) { return true; }) : items;
}

std::vector<Cell> helpfulAfter(const Layout& layout, const Milestone& milestone) {
    const Progress& progress = milestone.progress;
    std::vector<Cell> cells = cellsOf(layout.switches, [&](const Switch& plate) {
        return progress.gainsBy(layout, plate) && std::ranges::count(milestone.timedTried, plate.cell) == 0;
    });
    std::ranges::copy(
        cellsOf(layout.items, [&](const Item& item) { return progress.access.with(item) != progress.access; }),
        std::back_inserter(cells));
    return cells;
}

} // namespace

Milestone Milestone::then(const Setting& setting, Cell place, Beat when) const {
    Milestone next{place, when, progress, timedTried, timer, timerEnd};
    for (const Item& item : thingsAt(setting.layout.items, place)) {
        next.progress.take(setting.layout, item);
    }
    for (const Switch& plate : thingsAt(setting.layout.switches, place)) {
        if (plate.duration == 0) {
            next.progress.press(plate);
        } else {
            next.timedTried.push_back(place);
            next.timer = &plate;
            next.timerEnd = when + (plate.duration - 1) / setting.watch.beatTicks();
        }
    }
    if (next.progress.taken != progress.taken || next.progress.doorsOpen != progress.doorsOpen) {
        std::erase_if(next.timedTried, [&](Cell tried) { return tried != place; });
    }
    return next;
}

bool Milestone::holdsAllRequired(const Layout& layout) const {
    return std::ranges::all_of(
        layout.items, [&](const Item& item) { return !item.required || progress.taken[&item - layout.items.data()]; });
}

bool Milestone::hasEscaped(const Layout& layout) const {
    return !thingsAt(layout.exits, cell).empty() && holdsAllRequired(layout);
}

Leg::Leg(Setting& setting, const Tactics& tactics, Milestone from)
    : m_setting(setting),
      m_tactics(tactics),
      m_from(std::move(from)),
      m_stages{makeStage(setting, m_from.progress, tactics.avoided)},
      m_needed(neededAfter(setting.layout, m_from.progress)),
      m_helpful(helpfulAfter(setting.layout, m_from)),
      m_lastGain(m_from.beat),
      m_layers{CellSet::of(m_from.cell)},
      m_visited(setting.layout.level.size()) {
    if (m_from.beat < m_from.timerEnd) {
        Progress switched = m_from.progress;
        switched.press(*m_from.timer);
        m_stages.timed = makeStage(setting, switched, tactics.avoided);
        m_stages.timedUntil = m_from.timerEnd;
    }
    m_visited.set(m_from.cell);
    chooseGoals();
}

void Leg::chooseGoals() {
    const BitGrid walkable = joinedCells(m_stages.at(m_from.beat).passable, m_from.cell);
    const auto offer = [&](const std::vector<Cell>& cells) {
        std::ranges::copy_if(cells, std::back_inserter(m_goals), [&](Cell cell) { return walkable.test(cell); });
    };
    offer(m_needed);
    if (m_tactics.focus == 0 || m_goals.empty()) {
        offer(m_helpful);
    }
    if (m_tactics.focus > 0) {
        m_focus.emplace(walkable, m_goals, m_from.cell, m_tactics.focus, m_setting.budget);
    }
}

bool Leg::grow() {
    const Beat beat = end() - 1;
    if (beat >= m_tactics.horizon || m_layers.back().isEmpty() || m_setting.budget.isSpent() ||
        (m_focus && beat - m_lastGain > m_tactics.patience)) {
        return false;
    }
    CellSet next = m_stages.at(beat).spread(m_setting, m_layers.back(), beat, m_tactics.slack);
    if (m_focus) {
        m_lastGain = m_focus->follow(next) ? beat : m_lastGain;
        next.keepOnly(m_focus->cells());
        next.trim();
    }
    next.addTo(m_visited);
    m_layers.push_back(std::move(next));
    m_setting.budget.spend(std::ssize(m_goals));
    return true;
}

std::optional<Milestone> Leg::nextArrival() {
    for (; m_nextLayer < m_layers.size() || grow(); ++m_nextLayer, m_nextGoal = 0) {
        while (m_nextGoal < m_goals.size()) {
            if (const Cell goal = m_goals[m_nextGoal++]; m_layers[m_nextLayer].test(goal)) {
                m_setting.budget.spend(100 + std::ssize(m_setting.layout.items));
                return m_from.then(m_setting, goal, m_from.beat + static_cast<Beat>(m_nextLayer));
            }
        }
    }
    return std::nullopt;
}

bool Leg::isHopeless() {
    while (grow()) {
    }
    const auto isVisited = [this](Cell cell) { return m_visited.test(cell); };
    const Layout& layout = m_setting.layout;
    return std::ranges::none_of(m_helpful, isVisited) && m_from.timedTried.empty() &&
           (std::ranges::none_of(layout.exits, isVisited, &Exit::cell) ||
            (!m_from.holdsAllRequired(layout) && !std::ranges::all_of(m_needed, isVisited)));
}

std::vector<Cell> Leg::wayTo(const Milestone& arrival) const {
    std::vector<Cell> way(arrival.beat - m_from.beat);
    Cell cell = arrival.cell;
    Cell heading;
    for (Beat beat = arrival.beat - 1; beat >= m_from.beat; --beat) {
        way[beat - m_from.beat] = cell;
        // Standing still comes first, then walking straight on: the plan neither fidgets nor zigzags.
        const std::array steps{Cell(), heading, sideSteps[0], sideSteps[1], sideSteps[2], sideSteps[3]};
        heading = *std::ranges::find_if(steps, [&](Cell step) {
            return reaches(cell - step, beat) &&
                   m_stages.at(beat).allows(m_setting, cell - step, cell, beat, m_tactics.slack);
        });
        cell = cell - heading;
    }
    return way;
}

} // namespace cellblock::prison
