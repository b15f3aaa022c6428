#pragma once

#include "games/prison/Player.h"
#include "games/prison/guards/Noise.h"

namespace cellblock::prison {

/// The stones of a level in play: on the floor, in the player's pocket and in the air. One that lands can be fetched.
class Stones {
public:
    struct Flight {
        Vec position;
        Vec landing;
    };

    /// The grid of the cells that a stone flies through must outlive it.
    Stones(const Layout& layout, const BitGrid& open)
        : m_open(&open), m_lying(layout.stones.begin(), layout.stones.end()) {}

    void step(const Input& input, const Pose& player, Noises& noises, GameEvents& events);

    int held() const { return m_held; }
    const QList<Stone>& lying() const { return m_lying; }
    const std::vector<Flight>& flying() const { return m_flying; }
    void hash(Hasher& hasher) const;
    void persist(Archive& archive);

private:
    Vec landingPlace(const Input& input, const Pose& player) const;
    void fly(Noises& noises, GameEvents& events);

    const BitGrid* m_open;
    QList<Stone> m_lying; ///< Sorted by cell.
    std::vector<Flight> m_flying;
    int m_held = 0;
    bool m_actionWasDown = false;
};

} // namespace cellblock::prison
