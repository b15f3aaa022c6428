#pragma once

#include "base/Result.h"
#include "model/Level.h"

namespace cellblock {

/// Writes a TMX map and, beside it, its tileset's image, whose path it returns. The image takes a name that no other
/// picture has.
Result<QString> exportTiledMap(const Level& level, const QString& path);

} // namespace cellblock
