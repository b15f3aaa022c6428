#pragma once

#include "io/JsonReader.h"
#include "sim/Replay.h"

#include <QByteArrayList>

/// The keys `seed`, `start` and `inputs`, which replays and saved games share.
namespace cellblock {

Playthrough readPlaythrough(const JsonNode& root);
QByteArrayList playthroughMembers(const Playthrough& play);

} // namespace cellblock
