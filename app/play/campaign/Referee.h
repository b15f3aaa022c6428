#pragma once

#include "play/campaign/MedalStrip.h"
#include "play/campaign/Scores.h"

namespace cellblock {

class Session;

/// What a finished game has brought its player.
struct Award {
    std::vector<ShownMedal> medals; ///< Those on offer, after a win.
    QStringList notes;
};

/// The medals of a game that is over, without storing anything.
Award judge(const Session& over);

/// Also stores the game with its replay, if it was won or its game scores losses.
Award judgeAndRecord(const Session& over);

/// One sitting's way through an arcade pack, whose score runs on from level to level.
struct Run {
    int scoreBefore = 0;
    bool ranked = true;
    HighScore total = HighScore::fresh();

    /// Stores the run as far as it has come, and returns a note for the player, if there is anything to say.
    QStringList record(Hash runKey, int levelScore);
};

} // namespace cellblock
