#pragma once

#include "base/Cell.h"

#include <QString>

#include <optional>
#include <vector>

namespace cellblock {

struct Level;

enum class Severity { Error, Warning };

struct Problem {
    Severity severity = Severity::Error;
    const char* code = ""; ///< Lasting, in kebab-case: scripts rely on it.
    QString message;
    std::optional<Cell> place;
};
using Problems = std::vector<Problem>;

/// Looks for one kind of fault. Quick, and safe on any level.
using Validator = void (*)(const Level&, Problems&);

} // namespace cellblock
