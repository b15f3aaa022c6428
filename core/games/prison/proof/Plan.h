#pragma once

#include "games/prison/proof/Stage.h"
#include "sim/InputLog.h"

namespace cellblock::prison {

/// An unseen escape, beat by beat.
struct Plan {
    /// The way to one pickup, switch or exit.
    struct Errand {
        Stages stages;
        Cell goal;
        Beat end = 0;
    };

    std::vector<Cell> cells; ///< Where the player is after each number of beats, from 0.
    std::vector<Errand> errands;

    Beat beats() const { return static_cast<Beat>(cells.size()) - 1; }

    /// The buttons that walk it.
    InputLog inputs(const Setting& setting) const;

    /// How late all of it can be walked, unseen. Absent if no delay of up to half a minute is noticed.
    std::optional<Ticks> slack(Setting& setting) const;
};

} // namespace cellblock::prison
