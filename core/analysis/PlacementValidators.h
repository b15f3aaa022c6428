#pragma once

#include "analysis/QuickFixes.h"
#include "base/Result.h"

namespace cellblock {

/// Where things may stand, in a game with a player on the grid.
struct Placement {
    const EntityType* player = nullptr;
    const EntityType* exit = nullptr; ///< Null in a game that has none.
    std::u32string_view blockers = U"#";
    Phrase obstacle = Phrase::tr("a wall"); ///< The blockers, to follow "inside".

    /// The tiles that an entity may not be in, where that is not `blockers` for all. Scenery may be anywhere.
    std::u32string_view (*blockersOf)(const Entity&) = nullptr;

    /// The cells that the player can get to, where that is not all the floor joined to the start.
    BitGrid (*reach)(const Level&, Cell start) = nullptr;

    /// Where the player starts: `at`, or else the level's own place. A failure says why the level cannot be played.
    Result<Cell> startCell(const Level& level, std::optional<Cell> at = {}) const;

    /// Finds "no-player", "no-exit" and "in-wall".
    void validate(const Level& level, Problems& problems) const;
};

/// `Placement::validate` as a Validator.
template <const Placement& Rules>
void findMisplaced(const Level& level, Problems& problems) {
    Rules.validate(level, problems);
}

void findBlankSigns(const Level& level, Problems& problems);

/// False outside the level, which is left to the common validators.
bool isBlocked(const Level& level, Cell cell, std::u32string_view blockers);

QuickFix moveOutOfWall(Spot spot, std::u32string_view blockers);

/// Adds the entity as near to `wish` as it can, on empty floor that the player, if there is one, can get to.
QuickFix fixByAdding(const Placement& placement, const QString& label, const Entity& entity, Cell wish);

} // namespace cellblock
