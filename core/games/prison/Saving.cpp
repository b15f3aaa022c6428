#include "games/prison/Events.h"
#include "games/prison/PrisonSimulation.h"
#include "io/PropertiesJson.h"
#include "sim/Archive.h"
#include "sim/InputLog.h"

#include <algorithm>
#include <numeric>

namespace cellblock::prison {
namespace {

/// A ray or a stone may stop on the level's very edge.
constexpr int edgeMargin = 1;

/// Each well beyond what the rules allow.
constexpr int mostNoises = 512;
constexpr int mostFlights = 256;
constexpr Fixed farthestNoise = 1024 * oneCell;

void persistPose(Archive& archive, Pose& pose) {
    archive.place("position", pose.position);
    archive.number("heading", pose.heading, 0, fullTurn - 1);
    archive.flag("walking", pose.walking);
}

void persistReason(Archive& archive, Reason& reason) {
    archive.choice("cause", reason.cause, Cause::SwitchedOn);
    archive.cell("cell", reason.place, edgeMargin);
    if (reason.cause == Cause::Called) {
        archive.entity("caller", reason.caller);
    }
}

void persistLead(Archive& archive, const char* key, Guard::Lead& lead) {
    archive.group(key, [&] {
        persistReason(archive, lead.reason);
        archive.place("place", lead.place, edgeMargin);
        archive.time("tick", lead.tick);
    });
}

void persistJournal(Archive& archive, Journal& journal, const StateGraph& graph) {
    QList<Journal::Entry> entries = journal.entries();
    archive.list("journal", entries, Journal::capacity, [&](Journal::Entry& entry) {
        archive.time("tick", entry.tick);
        archive.oneOf("from", entry.transition.from, graph.states);
        archive.oneOf("to", entry.transition.to, graph.states);
        persistReason(archive, entry.reason);
    });
    journal = {};
    for (const Journal::Entry& entry : entries) {
        journal.add(entry);
    }
}

void persistRay(Archive& archive, Ray& ray) {
    archive.place("from", ray.from, edgeMargin);
    archive.place("end", ray.end, edgeMargin);
    archive.optional("blocker", ray.blocker, [&](const char* key, Cell& cell) { archive.cell(key, cell, edgeMargin); });
}

/// All that the player may be told of why they are held up. Stored by their places here, so new ones go at the end.
std::vector<const EventKind*> hintKinds() {
    std::vector<const EventKind*> kinds{&event::needsTool};
    for (int colour = 0; colour < keyColourCount; ++colour) {
        kinds.push_back(event::locked({.colour = static_cast<KeyColour>(colour)}).kind);
    }
    for (unsigned missing = 1; missing < 1U << itemKindCount; ++missing) {
        kinds.push_back(event::exitShut({}, missing).kind);
    }
    return kinds;
}

} // namespace

void PrisonSimulation::persistState(Archive& archive) {
    if (m_player) {
        archive.group("player", [&] { m_player->persist(archive); });
    }
    m_security.persist(archive);
    archive.group("noises", [&] { m_noises.persist(archive); });
    archive.group("stones", [&] { m_stones.persist(archive); });
    archive.flag("seen", m_seen);
    archive.time("seenTicks", m_seenTicks);
}

void Player::persist(Archive& archive) {
    persistPose(archive, m_pose);
    archive.tiles("tiles", m_tiles, m_layout->level.tiles());
    // What the player holds follows from what was taken, so it is not stored.
    std::vector<bool> taken = m_taken;
    archive.numbers("taken", taken, 0, 1);
    for (std::size_t index = 0; index < taken.size(); ++index) {
        if (taken[index] && !m_taken[index]) {
            take(m_layout->items[index]);
        }
    }
    archive.bits("changes", m_changes);
    m_switches.persist(archive);
    archive.flag("escaped", m_escaped);
    const std::vector<const EventKind*> kinds = hintKinds();
    archive.list("hints", m_hints, std::ssize(kinds), [&](RecentHint& recent) {
        archive.oneOf("kind", recent.kind, kinds);
        archive.time("quietFor", recent.quietFor);
    });
}

void Switchboard::persist(Archive& archive) {
    archive.numbers("switches", m_left, 0, InputLog::maxTicks);
    for (std::size_t index = 0; archive.isLoading() && index < m_left.size(); ++index) {
        const Switch& plate = m_layout->switches[index];
        m_left[index] = std::min(m_left[index], std::max(plate.duration, 1));
        addHolds(plate, int{isOn(plate)});
    }
}

void Noises::persist(Archive& archive) {
    const auto fields = [&](Noise& noise) {
        archive.choice("sound", noise.sound, Sound::Stone);
        archive.cell("source", noise.source, edgeMargin);
        archive.count("serial", noise.serial);
        archive.number("front", noise.front, 0, farthestNoise);
        if (archive.isLoading()) {
            noise.distances = soundDistances(*m_open, noise.source, m_reach);
        }
    };
    archive.list("spreading", m_noises, mostNoises, fields, {.reach = m_reach, .distances = {{}, 0, 0}});
    archive.count("made", m_made);
    archive.time("untilFootfall", m_untilFootfall);
}

void Stones::persist(Archive& archive) {
    std::vector<Cell> cells(m_lying.size());
    std::ranges::transform(m_lying, cells.begin(), &Stone::cell);

    // A level may put one far outside itself.
    archive.cells("lying", cells, farthestCoordinate);
    std::ranges::sort(cells);
    m_lying.resize(std::ssize(cells));
    std::ranges::transform(cells, m_lying.begin(), [](Cell cell) { return Stone{cell}; });
    archive.list("flying", m_flying, mostFlights, [&](Flight& flight) {
        archive.place("position", flight.position, edgeMargin);
        archive.place("landing", flight.landing, edgeMargin);
    });
    archive.number("held", m_held, 0, maxEntities);
    archive.flag("actionWasDown", m_actionWasDown);
}

void Security::persist(Archive& archive) {
    archive.each("guards", m_guards, [&](Guard& guard) { guard.persist(archive); });
    archive.each("cameras", m_cameras, [&](Camera& camera) { camera.persist(archive); });
    archive.group("searches", [&] { m_searches.persist(archive); });
    archive.number("nextToPlan", m_nextToPlan, 0, std::max<std::int64_t>(std::ssize(m_guards) - 1, 0));
    archive.optional("lastSighting", m_lastSighting, [&](const char* key, Vec& place) { archive.place(key, place); });
}

void Lookout::persist(Archive& archive) {
    archive.flag("noticed", m_glance.noticed);
    archive.optional("ray", m_glance.ray,
                     [&](const char* key, Ray& ray) { archive.group(key, [&] { persistRay(archive, ray); }); });
    archive.number("alert", m_alert, 0, fullAlert);
    archive.time("untilCall", m_untilCall);
    archive.flag("watchedHiding", m_watchedHiding);
    archive.flag("raisedAlarm", m_raisedAlarm);
}

void Guard::persist(Archive& archive) {
    archive.time("now", m_now);
    archive.choice("state", m_state, State::Return);
    archive.time("stateBegan", m_stateBegan);
    archive.time("stoodFor", m_stoodFor);
    persistPose(archive, m_pose);
    archive.time("scheduleTick", m_scheduleTick);
    m_lookout.persist(archive);
    persistLead(archive, "lead", m_lead);
    archive.optional("lastHeard", m_lastHeard, [&](const char* key, Lead& lead) { persistLead(archive, key, lead); });
    archive.count("lastNoise", m_lastNoise);
    archive.flag("curious", m_curious);
    archive.cell("goal", m_goal, edgeMargin);
    archive.flag("needsPlan", m_needsPlan);
    archive.group("walk", [&] { m_walker.persist(archive, m_roster->paths); });
    persistJournal(archive, m_journal, guardGraph());
}

void Camera::persist(Archive& archive) {
    archive.choice("state", m_state, State::Off);
    persistPose(archive, m_pose);
    m_lookout.persist(archive);
    archive.cell("lastSeen", m_lastSeen);
    persistJournal(archive, m_journal, cameraGraph());
}

void SearchMap::persist(Archive& archive, const BitGrid& open) {
    archive.cell("origin", m_origin, edgeMargin);
    if (archive.isLoading()) {
        *this = SearchMap(open, m_origin);
    }
    archive.numbers("chances", m_chances.values(), 0, certainty);

    // Spreading would overflow with more than certainty in all, or with a source on the rim, which never runs dry.
    const QList<Chance>& values = chances().values();
    const std::int64_t total = std::accumulate(values.begin(), values.end(), std::int64_t{0});
    const bool onFloor = std::ranges::equal(values, m_open.values(),
                                            [](Chance chance, int isOpen) { return isOpen != 0 || chance == 0; });
    archive.require("chances", total <= certainty && onFloor,
                    Phrase::tr("the chances add up to more than certainty, or lie off the floor"));
}

void Searches::persist(Archive& archive) {
    const BitGrid& open = m_roster->paths.open();
    archive.count("founded", m_founded);
    std::vector<std::pair<int, Party>> parties(m_parties.begin(), m_parties.end());
    const auto partyFields = [&](std::pair<int, Party>& party) {
        archive.number("serial", party.first, 1, m_founded);
        archive.time("sighted", party.second.sighted);
        party.second.map.persist(archive, open);
    };
    archive.list("parties", parties, std::ssize(m_members), partyFields, {0, {SearchMap(open, {})}});
    m_parties = {parties.begin(), parties.end()};
    archive.each("members", m_members, [&](Member& member) { persistMember(archive, member); });
    // A party ends when its last member leaves, so one without any would search for ever.
    std::erase_if(m_parties, [](const auto& party) { return party.second.size == 0; });
}

void Searches::persistMember(Archive& archive, Member& member) {
    archive.count("party", member.party);
    if (member.party == 0) {
        return;
    }
    archive.require("party", m_parties.contains(member.party), Phrase::tr("there is no such search party"));
    std::optional<Cell> goal = member.goal;
    archive.optional("goal", goal, [&](const char* key, Cell& cell) { archive.cell(key, cell); });
    if (archive.isLoading()) {
        ++m_parties.at(member.party).size;
        setGoal(member, goal);
    }
}

} // namespace cellblock::prison
