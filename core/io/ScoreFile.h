#pragma once

#include "base/Result.h"
#include "base/Ticks.h"

#include <QDateTime>
#include <QStringList>

namespace cellblock {

struct Medal;

constexpr QLatin1String scoreSuffix("cbscore");

/// A finished game, or a run through a pack.
struct HighScore {
    QString name; ///< Of its files, without a suffix.
    int points = 0;
    Ticks ticks = 0;
    bool won = false;
    QStringList medals; ///< Their keys.
    QDateTime when;

    /// With a name that no other has, and the present time.
    static HighScore fresh();

    /// The medal for time goes by the level's `par` as it is now.
    bool holds(const Medal& medal, Ticks par) const;
};

/// The name is not in the file.
Result<HighScore> parseScore(const QByteArray& bytes);
QByteArray serialiseScore(const HighScore& score);

} // namespace cellblock
