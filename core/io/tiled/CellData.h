#pragma once

#include "io/tiled/Element.h"

#include <cstdint>

namespace cellblock::tiled {

/// The `count` tile ids of `holder`, which is `layer` or one of its chunks, with their flags. It takes no more memory
/// than those, whatever the data would unpack to.
std::vector<std::uint32_t> decodeCells(const Element& layer, const Element& holder, std::size_t count);

/// As base64 of zlib.
QByteArray encodeCells(std::vector<std::uint32_t> gids);

} // namespace cellblock::tiled
