#pragma once

#include "sim/Simulation.h"

namespace cellblock {

/// Plays a game through the same inputs as a person. The same options give the same play.
class Bot {
public:
    virtual ~Bot() = default;

    /// Called before each tick. It may be handed a game that it has not played so far, or one that was rewound.
    virtual Input decide(const Simulation& simulation) = 0;

    /// Adds what it last planned to the frame, for the overlays that are on.
    virtual void draw(Frame& frame, const Viewport& viewport) const = 0;

    /// What the player should know of its limits on this level, if anything.
    virtual Phrase caveat() const { return {}; }

    /// Whether it will only stand still for the rest of this game, so that playing on would show nothing.
    virtual bool hasGivenUp() const { return false; }
};

struct BotOptions {
    static constexpr int fullSkill = 100;

    std::uint32_t seed = 0;
    int skill = fullSkill; ///< From 0.
};

struct BotKind {
    const char* key;
    Phrase label;
    std::unique_ptr<Bot> (*make)(const Level&, const BotOptions&) = nullptr;
    bool hasSkill = false;
};

} // namespace cellblock
