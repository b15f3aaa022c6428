#pragma once

#include "games/Recipe.h"
#include "sim/Timeline.h"

namespace cellblock {

/// Where a saved level came from, and how the run that led to it went.
struct SaveOrigin {
    QString path;  ///< Of the pack or level file. Empty for a generated level.
    int index = 0; ///< In the pack, or how many seeds after the recipe's.
    int scoreBefore = 0;

    /// Whether the run still counts for high scores, which skipped levels and bots forfeit.
    bool ranked = true;
    std::optional<Recipe> endless;
    bool assisted = false; ///< A bot has played part of this very level.
};

/// A game stopped in mid-level. It holds its own copy of the level, so it resumes whatever became of the file.
struct SavedGame {
    Level level;
    SaveOrigin origin;

    /// Up to the saved moment. After a change of rules it no longer leads there: see `faithfulReplay`.
    Playthrough play;
    std::shared_ptr<const Simulation> state;

    /// Takes the present moment of a `Session` or a `Timeline`. Cheap.
    template <class Running>
    static SavedGame of(const Running& game, SaveOrigin origin = {}) {
        SavedGame saved{game.level(), std::move(origin), game.playthrough(), game.simulation().clone()};
        saved.play.inputs.truncate(saved.state->ticks());
        return saved;
    }

    /// At the saved moment. Its first tick is still the level's beginning.
    Timeline resume() const { return {level, play, *state}; }
};

} // namespace cellblock
