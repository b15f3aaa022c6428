#pragma once

#include "play/campaign/MedalStrip.h"
#include "play/campaign/Scores.h"

#include <functional>

namespace cellblock {

class Session;

/// What a finished game has brought its player.
struct Award {
    /// A new score, and the table as it will be with that in it.
    struct Entry {
        Hash key = 0;
        HighScore score;
        Scores table;
    };

    std::vector<ShownMedal> medals; ///< Those on offer, after a win.
    QStringList notes;
    std::optional<Entry> level;
    std::optional<Entry> run;
};

/// The medals of a game that is over.
Award judge(const Session& over);

/// Also gives it a place in its level's table, if it was won or its game scores losses.
Award judgeAndRank(const Session& over);

/// Writes the award's scores, and the game's replay, in the background. `complain` is told of what fails.
void store(const Award& award, const Session& over, QObject& context,
           const std::function<void(const QString&)>& complain);

/// One sitting's way through an arcade pack, whose score runs on from level to level.
struct Run {
    int scoreBefore = 0;
    bool ranked = true;
    HighScore total = HighScore::fresh();

    /// Adds the run to the award, if it has come further than before.
    void rank(Hash runKey, int levelScore, Award& award);
};

} // namespace cellblock
