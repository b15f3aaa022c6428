#pragma once

#include "games/prison/proof/Leg.h"
#include "games/prison/proof/Plan.h"

namespace cellblock::prison {

/// Looks for an unseen escape in passes: quick ones that ask for slack, then one that misses nothing.
class Search {
public:
    Search(Setting& setting, Cell start, Beat horizon);

    std::optional<Plan> run();

    /// Only the first, cheapest pass, for a player who keeps off some cells.
    std::optional<Plan> glance(Avoided avoided);

    /// After `run` has failed: the leg that got furthest.
    const Leg& furthest() const { return *m_furthest; }
    bool ranOutOfBudget() const { return m_ranOutOfBudget; }
    Beat horizon() const { return m_horizon; }

private:
    struct Pass;
    using TriedKey = std::tuple<Cell, bool, std::vector<bool>, std::vector<bool>, std::vector<bool>>;

    std::optional<Plan> runPass(const Pass& pass, Avoided avoided);
    void giveUpLeg();
    Plan assemble(const Milestone& escape) const;

    /// For each beat, whether a leg that failed already covers a start from this milestone then.
    std::vector<bool>& triedBeats(const Milestone& milestone);

    Setting& m_setting;
    Cell m_start;
    Beat m_horizon;
    Tactics m_tactics;
    std::vector<std::unique_ptr<Leg>> m_legs;
    std::map<TriedKey, std::vector<bool>> m_tried;
    std::unique_ptr<Leg> m_furthest;
    std::size_t m_furthestDepth = 0;
    bool m_ranOutOfBudget = false;
};

/// Ten minutes, and three times as long as the sprint takes.
Beat horizonFor(const Setting& setting, const std::optional<InputLog>& sprint);

} // namespace cellblock::prison
