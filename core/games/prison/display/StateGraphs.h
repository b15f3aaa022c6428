#pragma once

#include "sim/Agents.h"

namespace cellblock::prison {

enum class GuardState {
    Patrol,      ///< Keeps to its schedule.
    Suspicious,  ///< Stands and looks where it saw or heard something.
    Investigate, ///< Walks there.
    Chase,       ///< Runs to where the player was last known to be.
    Search,      ///< Goes to the likely places on a search map.
    Return,      ///< Walks back to where it left its schedule.
};

enum class CameraState { Watching, Suspicious, Alarm, Off };

const AgentState* describe(GuardState state);
const AgentState* describe(CameraState state);

const StateGraph& guardGraph();
const StateGraph& cameraGraph();

} // namespace cellblock::prison
