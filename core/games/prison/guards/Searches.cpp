#include "games/prison/guards/Searches.h"

namespace cellblock::prison {
namespace {

/// Each map spreads, and each guard clears it, once in this time. They take turns, which evens out the work.
constexpr Ticks ticksPerUpdate = 8;

constexpr Fixed samePlace = 4 * oneCell;

} // namespace

void Searches::step(Ticks now, const std::vector<Guard>& guards) {
    for (auto& [serial, party] : m_parties) {
        if ((now + serial) % ticksPerUpdate == 0) {
            party.map.spread();
        }
    }
    for (int index = 0; index < std::ssize(guards); ++index) {
        const Guard& guard = guards[index];
        Member& member = m_members[index];
        if (guard.state() != Guard::State::Search) {
            leave(member);
            continue;
        }
        const bool joins = member.party == 0;
        if (joins) {
            member.party = join(guard);
        }
        if (joins || (now + index) % ticksPerUpdate == 0) {
            const Eyes& eyes = guard.duty().eyes;
            m_parties.at(member.party)
                .map.clear(m_roster->seeThrough, eyes.cone(guard.pose()), eyes.around(guard.pose()));
        }
    }
}

int Searches::join(const Guard& guard) {
    const Guard::Lead& lead = guard.lead();
    const Cell sighting = lead.place.cell();
    const Fixed radius = guard.duty().callRadius;
    for (auto& [serial, party] : m_parties) {
        if (radius > 0 && isWithin(centreOf(party.map.origin()), centreOf(sighting), std::min(radius, samePlace))) {
            if (lead.tick > party.sighted) {
                party.sighted = lead.tick;
                party.map.restartFrom(sighting);
            }
            ++party.size;
            return serial;
        }
    }
    m_parties.emplace(++m_founded, Party{SearchMap(m_roster->paths.open(), sighting), lead.tick, 1});
    return m_founded;
}

void Searches::leave(Member& member) {
    if (member.party == 0) {
        return;
    }
    setGoal(member, std::nullopt);
    if (--m_parties.at(member.party).size == 0) {
        m_parties.erase(member.party);
    }
    member.party = 0;
}

void Searches::setGoal(Member& member, std::optional<Cell> goal) {
    SearchMap& map = m_parties.at(member.party).map;
    if (member.goal) {
        map.claim(*member.goal, -1);
    }
    if (goal) {
        map.claim(*goal, 1);
    }
    member.goal = goal;
}

std::optional<Cell> Searches::assign(std::size_t guard, Cell from) {
    Member& member = m_members[guard];
    if (member.party != 0) {
        // Its own claim still stands, which sends it somewhere new.
        setGoal(member, m_parties.at(member.party).map.likeliest(from));
    }
    return member.goal;
}

void Searches::hash(Hasher& hasher) const {
    for (const auto& [serial, party] : m_parties) {
        hasher << serial << party.sighted << party.size;
        for (const SearchMap::Chance chance : party.map.chances().values()) {
            hasher << chance;
        }
    }
}

} // namespace cellblock::prison
