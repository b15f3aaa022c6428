#pragma once

#include "games/prison/proof/Rings.h"
#include "games/prison/proof/Stage.h"

namespace cellblock::prison {

/// How one pass of the search goes about it.
struct Tactics {
    Beat slack = 0; ///< Every move must also be unseen when it is made up to this late.

    /// Follows only players who are at most this many cells further from the goal than the foremost. 0 follows all.
    int focus = 0;
    Beat patience = 0; ///< With a focus, gives up after this long without getting nearer.
    Beat horizon = 0;
    Avoided avoided;
};

/// The player at the start, or just after a pickup or a switch.
struct Milestone {
    Cell cell;
    Beat beat = 0;
    Progress progress;

    /// The timed switches pressed since the last lasting gain. Pressing those again leads nowhere new.
    std::vector<Cell> timedTried;
    const Switch* timer = nullptr;
    Beat timerEnd = 0;

    /// Takes and presses what lies in the cell.
    Milestone then(const Setting& setting, Cell place, Beat when) const;
    bool holdsAllRequired(const Layout& layout) const;
    bool hasEscaped(const Layout& layout) const;
};

/// Where a player can be, unseen, in each beat after one milestone.
class Leg {
public:
    Leg(Setting& setting, const Tactics& tactics, Milestone from);

    const Milestone& from() const { return m_from; }
    const Stages& stages() const { return m_stages; }

    /// The next way to reach a goal, earliest first. Searches only as far as that needs.
    std::optional<Milestone> nextArrival();

    /// Searches to the end, and says whether something that the exit needs is out of reach in any order.
    bool isHopeless();

    /// The player's cell after each beat of a way to an arrival.
    std::vector<Cell> wayTo(const Milestone& arrival) const;

    /// One past the last beat searched.
    Beat end() const { return m_from.beat + static_cast<Beat>(m_layers.size()); }
    bool reaches(Cell cell, Beat beat) const { return m_layers[beat - m_from.beat].test(cell); }
    const BitGrid& visited() const { return m_visited; }

    /// The required items still to take, or else the exits.
    const std::vector<Cell>& needed() const { return m_needed; }

private:
    void chooseGoals();
    bool grow();

    Setting& m_setting;
    const Tactics& m_tactics;
    Milestone m_from;
    Stages m_stages;
    std::vector<Cell> m_needed;
    std::vector<Cell> m_helpful; ///< Keys, tools and switches that would open a way.
    std::vector<Cell> m_goals;
    std::optional<Rings> m_focus;
    Beat m_lastGain = 0;
    std::vector<CellSet> m_layers;
    BitGrid m_visited;
    std::size_t m_nextLayer = 0;
    std::size_t m_nextGoal = 0;
};

} // namespace cellblock::prison
