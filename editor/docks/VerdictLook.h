#pragma once

#include "analysis/Check.h"

#include <QColor>
#include <QIcon>

namespace cellblock {

/// How a verdict is shown, wherever it is.
struct VerdictLook {
    QString name;
    QColor colour;
    QIcon icon;
};

VerdictLook lookOf(Verdict verdict);

} // namespace cellblock
