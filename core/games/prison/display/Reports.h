#pragma once

#include "games/prison/PrisonSimulation.h"

namespace cellblock::prison {

/// Puts an agent's senses and journal into words for the inspector.
AgentReport reportOn(const Guard& guard, const PrisonSimulation& prison);
AgentReport reportOn(const Camera& camera, const PrisonSimulation& prison);

} // namespace cellblock::prison
