#pragma once

#include "base/Hasher.h"
#include "base/Ticks.h"
#include "model/Entity.h"
#include "sim/Agents.h"
#include "sim/Frame.h"
#include "sim/GameEvent.h"
#include "sim/Input.h"

#include <memory>

namespace cellblock {

class Archive;

enum class Outcome { Unfinished, Won, Lost };

struct StartOptions {
    std::uint32_t seed = 0;

    /// Where the player starts instead of the level's own place.
    std::optional<Cell> at;

    /// Runs the level with nobody playing it, as the editor shows it.
    bool withoutPlayer = false;

    friend bool operator==(const StartOptions&, const StartOptions&) = default;
};

/// A figure in the HUD: "Key 0/1", or "Score 120" with no total.
struct HudItem {
    Phrase label;
    Art icon;
    int value = 0;
    std::optional<int> total;

    friend bool operator==(const HudItem&, const HudItem&) = default;
};

/// A figure that a game adds to the report of a replay.
struct Statistic {
    const char* key;
    int value = 0;
};

/// The way that an entity really takes from one point to the next.
struct RouteLeg {
    /// The waypoint that it leaves, or -1 for the walk from the entity's own cell to its first point.
    int from = 0;
    int to = 0;
    std::vector<Cell> corners; ///< Just the two ends, when it cannot be walked.
    bool walkable = true;
};

struct RouteTrace {
    EntityId id{};
    std::vector<RouteLeg> legs;
    std::optional<Ticks> lap; ///< Absent when a leg cannot be walked.
};

/// A game in progress. The same level, options and inputs give the same states on every machine.
/// It must cope with any level that opens, however odd.
class Simulation {
public:
    virtual ~Simulation() = default;
    Simulation& operator=(const Simulation&) = delete;

    /// Cheap: what never changes in play is shared between copies.
    virtual std::unique_ptr<Simulation> clone() const = 0;

    /// Plays one tick and appends what happened to `events`. Does nothing once the game is over.
    void step(const Input& input, GameEvents& events) {
        if (m_outcome == Outcome::Unfinished) {
            ++m_ticks;
            advance(input, events);
        }
    }

    Ticks ticks() const { return m_ticks; }
    Outcome outcome() const { return m_outcome; }
    virtual int score() const = 0;

    Hash hash() const {
        Hasher hasher;
        hasher << m_ticks << m_outcome;
        hashState(hasher);
        return hasher.result();
    }

    /// Saves all that has changed since the start, or loads it into a game that has just started. Both may write to it.
    void persist(Archive& archive);

    /// Fills an empty frame with what the player sees, and with the overlays that the viewport asks for.
    virtual void draw(Frame& frame, const Viewport& viewport) const = 0;

    /// Where the camera looks.
    virtual QPointF focus() const = 0;
    virtual std::vector<HudItem> hud() const = 0;

    virtual std::vector<Statistic> statistics() const { return {}; }
    virtual std::vector<AgentStatus> agents() const { return {}; }
    virtual std::optional<AgentReport> inspect(EntityId /*agent*/) const { return std::nullopt; }
    virtual std::vector<RouteTrace> routes() const { return {}; }

protected:
    Simulation() = default;
    Simulation(const Simulation&) = default;

    void finish(Outcome outcome) { m_outcome = outcome; }

private:
    virtual void advance(const Input& input, GameEvents& events) = 0;
    virtual void hashState(Hasher& hasher) const = 0;
    virtual void persistState(Archive& archive) = 0;

    Ticks m_ticks = 0;
    Outcome m_outcome = Outcome::Unfinished;
};

} // namespace cellblock
