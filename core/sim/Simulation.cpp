#include "sim/Simulation.h"

#include "sim/Archive.h"
#include "sim/InputLog.h"

namespace cellblock {

void Simulation::persist(Archive& archive) {
    archive.number("ticks", m_ticks, 0, InputLog::maxTicks);
    archive.choice("outcome", m_outcome, Outcome::Lost);
    persistState(archive);
}

} // namespace cellblock
