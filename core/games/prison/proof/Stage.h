#pragma once

#include "games/prison/proof/Reachability.h"
#include "games/prison/proof/Watch.h"
#include <memory>

namespace cellblock::prison {

/// What all parts of a proof share.
struct Setting {
    Setting(const Level& level, const std::stop_token& stop);
    Q_DISABLE_COPY_MOVE(Setting)

    const Layout layout;
    const Roster roster;
    Budget budget;
    Watch watch;
};

/// The prison as the player finds it between one pickup or switch and the next.
struct Stage {
    BitGrid passable;
    std::vector<bool> camerasOff;

    /// Where the moves of one beat lead, if they must also be unseen when made up to `slack` beats late. Since walks
    /// are the same either way, these are also the passable cells from which a move leads into `from`.
    CellSet spread(Setting& setting, const CellSet& from, Beat beat, Beat slack) const;

    /// Whether `spread` makes this move.
    bool allows(Setting& setting, Cell from, Cell to, Beat beat, Beat slack) const;
};

/// A stage, and another that takes its place for as long as a timed switch is on.
struct Stages {
    std::shared_ptr<const Stage> lasting;
    std::shared_ptr<const Stage> timed;
    Beat timedUntil = 0;

    const Stage& at(Beat beat) const { return beat < timedUntil ? *timed : *lasting; }
};

} // namespace cellblock::prison
