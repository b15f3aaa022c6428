#include "cli/Command.h"

#include "games/Game.h"
#include "io/LevelFile.h"
#include "io/PackFile.h"
#include "sim/Replay.h"

namespace cellblock::cli {

Result<qint64> Call::integer(const Flag& flag, qint64 min, qint64 max, qint64 fallback) const {
    if (!has(flag)) {
        return fallback;
    }
    bool valid = false;
    const qint64 number = value(flag).toLongLong(&valid);
    if (!valid || number < min || number > max) {
        return Failure{Text::tr("--%1 must be a whole number from %2 to %3, not \"%4\".")
                           .arg(QLatin1String(flag.name), QString::number(min), QString::number(max), value(flag))};
    }
    return number;
}

Result<Level> loadOneLevel(const QString& path) {
    if (hasSuffix(path, packSuffix)) {
        return failureIn(path, Text::tr("this is a pack; name one of its levels instead"));
    }
    return loadLevel(path);
}

bool reportUnplayable(const Level& level, const QString& path) {
    const QString reason = level.game->whyUnplayable(level, defaultStart(level));
    if (!reason.isEmpty()) {
        printError(failureIn(path, reason).message);
    }
    return !reason.isEmpty();
}

} // namespace cellblock::cli
