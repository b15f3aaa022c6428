#pragma once

#include "base/Art.h"
#include "base/Text.h"
#include "base/Ticks.h"
#include "model/Entity.h"

#include <optional>

/// What a game tells the inspector about its computer-controlled characters.
namespace cellblock {

struct AgentState {
    Phrase label;
    Rgba colour = 0;

    /// Its place in the state diagram: a column from 0 to 2, and a row from 0.
    Cell inDiagram;
};

/// The states of one kind of agent, and which may follow which.
struct StateGraph {
    struct Transition {
        const AgentState* from;
        const AgentState* to;

        friend bool operator==(const Transition&, const Transition&) = default;
    };

    std::vector<const AgentState*> states;
    std::vector<Transition> transitions;
};

/// What one agent is up to.
struct AgentStatus {
    EntityId id{};
    const AgentState* state = nullptr;
    double alert = 0; ///< 0 to 100.
    QPointF position;
    std::optional<Cell> target;
};

/// A change of state, and why: "heard running at 12,7".
struct AgentLogEntry {
    Ticks tick = 0;
    StateGraph::Transition transition{};
    QString reason;
};

/// One agent, explained.
struct AgentReport {
    const StateGraph* graph = nullptr;
    AgentStatus status;

    /// What it sees, or why it does not see the player: "wall at 9,4".
    QString sight;

    /// Empty for an agent that cannot hear.
    QString hearing;

    std::vector<AgentLogEntry> log; ///< Oldest first.
};

} // namespace cellblock
