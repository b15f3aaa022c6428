#pragma once

#include "base/Result.h"
#include "play/sound/Score.h"

namespace cellblock {

/// Adds what `text` defines to `score`, whose instruments and passages it may use.
/// docs/development/sound.md has the notation.
/// Scores are part of the program, so a failure is for its developers: it names the line, and is not translated.
Result<Score> readScore(const QString& text, Score score = {});

/// What all games share, with the effects and music of the game with that key. An empty key adds nothing.
Result<Score> loadScore(const QString& game);

} // namespace cellblock
