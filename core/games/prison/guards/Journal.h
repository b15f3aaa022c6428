#pragma once

#include "sim/Agents.h"

#include <QList>

namespace cellblock::prison {

enum class Cause : std::uint8_t {
    Glimpsed,
    Recognised,
    HeardRunning,
    HeardStone,
    Called,
    Curious,
    CalmedDown,
    FoundNothing,
    LostTrack,
    GaveUp,
    BackOnPatrol,
    SwitchedOff,
    SwitchedOn
};

/// Why an agent changed its state, or what it last learnt.
struct Reason {
    Cause cause = Cause::Glimpsed;
    Cell place;
    EntityId caller{}; ///< For Cause::Called.
};

/// An agent's latest changes of state, oldest first. Copies share them.
class Journal {
public:
    static constexpr int capacity = 64;

    struct Entry {
        Ticks tick = 0;
        StateGraph::Transition transition{};
        Reason reason;
    };

    void add(const Entry& entry) {
        if (m_entries.size() == capacity) {
            m_entries.removeFirst();
        }
        m_entries.append(entry);
    }

    const QList<Entry>& entries() const { return m_entries; }

private:
    QList<Entry> m_entries;
};

} // namespace cellblock::prison
