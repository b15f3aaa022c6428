#pragma once

#include "games/prison/guards/Camera.h"
#include "games/prison/guards/Searches.h"

namespace cellblock::prison {

/// The guards and cameras of a level in play, and what passes between them.
class Security {
public:
    /// What one tick came to.
    struct Findings {
        bool seen = false;
        bool caught = false;
        const EventKind* alarm = nullptr; ///< One that was raised in this tick.
    };

    /// The roster must outlive it.
    explicit Security(const Roster& roster);

    /// `player` is null when nobody plays.
    Findings step(Ticks now, const Player* player, const Noises& noises);

    const std::vector<Guard>& guards() const { return m_guards; }
    const std::vector<Camera>& cameras() const { return m_cameras; }
    const Searches& searches() const { return m_searches; }

    /// Where the player was last seen, for as long as anyone cares.
    std::optional<Vec> lastSighting() const { return m_lastSighting; }

    void hash(Hasher& hasher) const;
    void persist(Archive& archive);

private:
    Findings assess(const Player& player);
    void grantPlans();

    std::vector<Guard> m_guards;
    std::vector<Camera> m_cameras;
    Searches m_searches;
    std::size_t m_nextToPlan = 0;
    std::optional<Vec> m_lastSighting;
};

} // namespace cellblock::prison
