#pragma once

#include "base/Ticks.h"
#include "sim/Input.h"

#include <vector>

namespace cellblock {

/// The input of every tick of a game, stored as runs of equal inputs.
class InputLog {
public:
    /// A day of play.
    static constexpr Ticks maxTicks = 24 * 3600 * ticksPerSecond;

    struct Run {
        Ticks end = 0; ///< One past its last tick.
        Input input;

        friend bool operator==(const Run&, const Run&) = default;
    };

    void append(const Input& input, Ticks count = 1);

    /// Drops everything from `tick` on.
    void truncate(Ticks tick);

    Ticks length() const { return m_runs.empty() ? 0 : m_runs.back().end; }

    /// No input, past the end.
    Input at(Ticks tick) const;
    const std::vector<Run>& runs() const { return m_runs; }

    friend bool operator==(const InputLog&, const InputLog&) = default;

private:
    std::vector<Run> m_runs;
};

} // namespace cellblock
