#include "cli/Command.h"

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

} // namespace cellblock::cli
