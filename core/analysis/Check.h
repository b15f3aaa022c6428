#pragma once

#include "analysis/Problem.h"
#include "sim/Replay.h"

namespace cellblock {

enum class Verdict { Winnable, Unwinnable, Unknown };

/// Whose replay shows a level winnable.
enum class Prover { Solver, Author };

/// What a game's solver found out. Its claim to a win counts only after `checkLevel` has replayed it.
struct Attempt {
    std::optional<Playthrough> solution;

    /// Proved: no play at all can win. A problem says why.
    bool impossible = false;
    Problems problems;

    /// How far the solution's timing may be off, and still win. Absent when timing does not matter, or is not known.
    std::optional<Ticks> slack;

    /// For the canvas, when there is no solution: how far a player can get, and what stops them.
    Shapes marks;
};

struct Report {
    Verdict verdict = Verdict::Unknown;
    Problems problems; ///< Errors first.

    /// The message of the problem that best explains a verdict other than Winnable. It need not be the first.
    QString cause;

    /// The replay that won, when the verdict is Winnable.
    std::optional<Replay> witness;
    Prover by = Prover::Solver;

    /// As in Attempt.
    std::optional<Ticks> slack;
    Shapes marks;

    bool hasErrors() const { return !problems.empty() && problems.front().severity == Severity::Error; }
};

/// The faults that the common validators and the game's own find, without solving.
Problems validate(const Level& level);

/// Validates and solves. What it returns after `stop` was requested means nothing.
Report checkLevel(const Level& level, const std::stop_token& stop = {});

} // namespace cellblock
