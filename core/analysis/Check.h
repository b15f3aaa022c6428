#pragma once

#include "analysis/Problem.h"
#include "sim/Replay.h"

namespace cellblock {

enum class Verdict { Winnable, Unwinnable, Unknown };

/// What a game's solver found out. Its claim to a win counts only after `checkLevel` has replayed it.
struct Attempt {
    std::optional<Playthrough> solution;

    /// Proved: no play at all can win. A problem says why.
    bool impossible = false;
    Problems problems;
};

struct Report {
    Verdict verdict = Verdict::Unknown;
    Problems problems; ///< Errors first.

    /// The replay that won, when the verdict is Winnable.
    std::optional<Replay> witness;

    bool hasErrors() const { return !problems.empty() && problems.front().severity == Severity::Error; }
};

/// The faults that the common validators and the game's own find, without solving.
Problems validate(const Level& level);

/// Validates and solves. What it returns after `stop` was requested means nothing.
Report checkLevel(const Level& level, const std::stop_token& stop = {});

} // namespace cellblock
