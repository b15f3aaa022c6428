#pragma once

#include "base/Art.h"

namespace cellblock {

/// From blue at 0 through yellow to red at 1.
Rgba heatColour(double heat);

} // namespace cellblock
