#pragma once

#include "model/Level.h"
#include "sim/InputLog.h"
#include "sim/Simulation.h"

#include <stop_token>

namespace cellblock {

/// How a game was played: enough to play it again.
struct Playthrough {
    StartOptions start;
    InputLog inputs;

    friend bool operator==(const Playthrough&, const Playthrough&) = default;
};

struct Checkpoint {
    Ticks tick = 0;
    Hash state = 0;

    friend bool operator==(const Checkpoint&, const Checkpoint&) = default;
};

/// A playthrough, with what is needed to tell whether the level or the game's rules have changed under it.
struct Replay {
    static constexpr Ticks checkpointInterval = 5 * ticksPerSecond;

    const Game* game = nullptr;
    Hash level = 0;
    Playthrough play;
    std::vector<Checkpoint> checkpoints; ///< Every interval, and at the end.

    /// The first checkpoint of this replay that `rerun` did not pass through.
    std::optional<Ticks> divergence(const Replay& rerun) const;

    friend bool operator==(const Replay&, const Replay&) = default;
};

/// The options with which a level starts when nothing else is asked for.
StartOptions defaultStart(const Level& level);

struct Rerun {
    std::unique_ptr<Simulation> end;
    Replay replay; ///< Of this run, up to the tick at which the game ended.
};

/// Plays the inputs in the real simulation until they run out, the game ends or `stop` is requested.
Rerun rerun(const Level& level, const Playthrough& play, const std::stop_token& stop = {});

/// The replay of `play`, if it really leads to `end`, as it may not in a game saved under other rules.
/// It plays the whole game again.
std::optional<Replay> faithfulReplay(const Level& level, const Playthrough& play, const Simulation& end,
                                     const std::stop_token& stop = {});

} // namespace cellblock
