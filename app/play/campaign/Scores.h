#pragma once

#include "games/Game.h"
#include "io/ScoreFile.h"
#include "sim/Replay.h"

/// The player's records. Each game is a file of its own, so two running programs need no lock, and a damaged file
/// costs one game. docs/formats.md describes them.
namespace cellblock {

/// What is stored under one key: a level's fingerprint, or a pack's `runKey`.
struct Scores {
    static constexpr int tableRows = 10;

    std::vector<HighScore> games; ///< The best first.
    QStringList damage;           ///< A message for each file that cannot be read.

    static Scores load(Hash key);

    /// In its place, and instead of a game of the same name. Nothing is stored.
    void insert(const HighScore& score);

    bool isWon() const;
    std::optional<int> best() const;
    bool holds(const Medal& medal, Ticks par) const;

    /// From 1. Nothing for a game that is not in the table.
    std::optional<int> placeOf(const HighScore& score) const;
};

/// Replaces a score of the same name, and forgets games that are neither in the table nor hold a record.
Result<> addScore(Hash key, const HighScore& score);

/// Does nothing for a score that has been forgotten.
Result<> addReplay(Hash key, const HighScore& score, const Replay& replay);

/// The file need not exist.
QString replayPathOf(Hash key, const HighScore& score);

} // namespace cellblock
