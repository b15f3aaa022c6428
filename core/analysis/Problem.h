#pragma once

#include "base/Cell.h"

#include <QString>

#include <functional>
#include <optional>
#include <vector>

namespace cellblock {

struct Level;

enum class Severity { Error, Warning };

/// An edit that mends a problem. It is only applied to the level in which the problem was found.
struct QuickFix {
    QString label;
    std::function<void(Level&)> apply;
};

struct Problem {
    Severity severity = Severity::Error;
    const char* code = ""; ///< Lasting, in kebab-case: scripts rely on it.
    QString message;
    std::optional<Cell> place;
    std::optional<QuickFix> fix;
};
using Problems = std::vector<Problem>;

/// Looks for one kind of fault. Quick, and safe on any level.
using Validator = void (*)(const Level&, Problems&);

} // namespace cellblock
