#pragma once

#include "sim/Replay.h"

#include <functional>

namespace cellblock {

/// A game with its whole past, and any future that is known, in which time moves both ways.
class Timeline {
public:
    /// Called just after a tick was played for the first time.
    using FirstTime = std::function<void(const GameEvents&)>;

    /// At the first tick. The inputs of `play` lie ahead.
    Timeline(Level level, Playthrough play);

    /// The same, with the game already started, from this level and with the options of `play`.
    Timeline(std::unique_ptr<Simulation> started, Level level, Playthrough play);

    /// At `state`, where the inputs of `play` end. They are played only if time is set back.
    Timeline(Level level, Playthrough play, const Simulation& state);

    const Level& level() const { return m_level; }
    const Playthrough& playthrough() const { return m_play; }
    const Simulation& simulation() const { return *m_now; }
    Ticks now() const { return m_now->ticks(); }

    /// Where the inputs run out, or the game is known to end.
    Ticks length() const { return m_end.value_or(m_play.inputs.length()); }

    /// Adds ticks at the end.
    void record(const Input& input, Ticks count = 1) { m_play.inputs.append(input, count); }

    /// Plays the next tick, and returns what happened in it.
    GameEvents advance(const FirstTime& firstTime = {});

    /// Stops short at `length`. Going back costs a few seconds of play at most, until the game is hours long.
    void seek(Ticks tick, const FirstTime& firstTime = {});

    /// Forgets all that lies ahead.
    void truncate();

private:
    using Keyframes = std::vector<std::unique_ptr<const Simulation>>;

    void keepKeyframe();
    Keyframes::const_iterator keyframeAfter(Ticks tick) const;

    Level m_level;
    Playthrough m_play;
    std::unique_ptr<Simulation> m_now;

    /// The states at multiples of the interval, which doubles whenever there are too many, and a resumed one.
    Keyframes m_keyframes;
    Ticks m_resumedAt = 0;
    Ticks m_interval = ticksPerSecond;

    Ticks m_reached = 0;
    std::optional<Ticks> m_end;
};

} // namespace cellblock
