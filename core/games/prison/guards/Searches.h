#pragma once

#include "games/prison/guards/Guard.h"
#include "games/prison/guards/SearchMap.h"

#include <map>

namespace cellblock::prison {

/// The searches under way. Guards who lost the player at about the same place, within call, share a map.
class Searches {
public:
    struct Party {
        SearchMap map;
        Ticks sighted = 0;
        int size = 0;
    };

    /// The roster must outlive it.
    explicit Searches(const Roster& roster) : m_roster(&roster), m_members(roster.duties.size()) {}

    /// Lets guards join and leave as their states say, spreads the maps, and clears what the searchers see.
    void step(Ticks now, const std::vector<Guard>& guards);

    /// Where the guard with that index should look next. Absent if it is not searching, or nowhere is left.
    std::optional<Cell> assign(std::size_t guard, Cell from);

    /// By serial number.
    const std::map<int, Party>& parties() const { return m_parties; }
    void hash(Hasher& hasher) const;
    void persist(Archive& archive);

private:
    struct Member {
        int party = 0; ///< 0 for none.
        std::optional<Cell> goal;
    };

    int join(const Guard& guard);
    void leave(Member& member);
    void setGoal(Member& member, std::optional<Cell> goal);
    void persistMember(Archive& archive, Member& member);

    const Roster* m_roster;
    std::vector<Member> m_members;
    std::map<int, Party> m_parties;
    int m_founded = 0;
};

} // namespace cellblock::prison
