#pragma once

#include "games/prison/Patch.h"
#include "grid/BitGrid.h"

#include <limits>
#include <optional>

namespace cellblock {
class Archive;
}

namespace cellblock::prison {

constexpr Fixed outOfEarshot = std::numeric_limits<Fixed>::max();

/// How far sound travels from `source` to each cell, up to `reach`. It goes round corners, and cuts none.
Patch<Fixed> soundDistances(const BitGrid& open, Cell source, Fixed reach);

enum class Sound : std::uint8_t { Running, Stone };

/// A sound on its way out from where it was made.
struct Noise {
    static constexpr Fixed pacePerTick = oneCell / 4;

    Sound sound = Sound::Running;
    Cell source;
    int serial = 0; ///< Rises with each noise, so that a guard hears each once.
    Fixed reach = 0;
    Patch<Fixed> distances;
    Fixed front = 0; ///< How far it has come.

    /// Whether it has come to the cell, by a way no longer than `hearing`.
    bool isHeardAt(Cell cell, Fixed hearing) const {
        return distances.contains(cell) && distances[cell] <= std::min(front, hearing);
    }
};

/// The noises in the air, oldest first.
class Noises {
public:
    /// The grid must outlive it.
    Noises(const BitGrid& open, Fixed reach) : m_open(&open), m_reach(reach) {}

    /// Spreads them by a tick, and adds the footfall of a player who runs in that cell.
    void step(std::optional<Cell> runner);
    void make(Sound sound, Cell source);

    const std::vector<Noise>& all() const { return m_noises; }
    void hash(Hasher& hasher) const;
    void persist(Archive& archive);

private:
    const BitGrid* m_open;
    Fixed m_reach;
    std::vector<Noise> m_noises;
    int m_made = 0;
    Ticks m_untilFootfall = 0;
};

} // namespace cellblock::prison
