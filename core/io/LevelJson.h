#pragma once

#include "io/JsonReader.h"
#include "model/Level.h"

namespace cellblock {

/// A level file's root, or the copy of it in a saved game.
Level readLevel(const JsonNode& root);

} // namespace cellblock
