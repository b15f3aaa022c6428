#pragma once

#include "base/Result.h"
#include "model/Level.h"

namespace cellblock::bricks {

/// The levels of a level set of LBreakout2 or LBreakoutHD, whose layout docs/formats.md describes.
Result<std::vector<Level>> readLBreakout(const QByteArray& bytes);

} // namespace cellblock::bricks
