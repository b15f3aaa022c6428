#pragma once

#include <QString>

namespace cellblock {

/// A folder among the user's data for this program. It may not exist yet.
QString dataFolder(const QString& name);

} // namespace cellblock
