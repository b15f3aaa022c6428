#pragma once

#include "games/prison/Patch.h"
#include "games/prison/guards/Vision.h"

namespace cellblock::prison {

/// Where guards think that the player may be, around one last sighting.
class SearchMap {
public:
    /// A share of `certainty`.
    using Chance = std::int32_t;
    static constexpr Chance certainty = 1 << 29;

    /// How far from the sighting it extends, in cells.
    static constexpr int reach = 16;

    /// `open` holds the cells that guards can walk.
    SearchMap(const BitGrid& open, Cell origin);

    Cell origin() const { return m_origin; }
    const Patch<Chance>& chances() const { return m_chances; }

    /// Forgets all else for a sighting in that cell, which has had a moment to spread.
    void restartFrom(Cell sighting);

    /// Lets each cell's chance seep to its open neighbours, and scales what is left back up to certainty.
    void spread();

    /// Rules out the cells whose centres the cone sees. `around` must hold its range.
    void clear(const BitGrid& seeThrough, const Cone& cone, QRect around);

    /// The likeliest cell for its distance, among those that the fewest guards are heading near.
    std::optional<Cell> likeliest(Cell from) const;

    /// Notes that one guard more, or with -1 one fewer, is heading for the cell.
    void claim(Cell cell, int change);

    /// Leaves out the claims, which those who made them make again.
    void persist(Archive& archive, const BitGrid& open);

private:
    Cell m_origin;
    Patch<Chance> m_chances;
    Patch<std::int32_t> m_open; ///< 1 or 0, and 0 all round the rim.
    Patch<int> m_claims;
};

} // namespace cellblock::prison
