#pragma once

#include "io/JsonReader.h"
#include "sim/InputLog.h"

#include <QByteArrayList>

/// Inputs as replays and kept solutions store them: a list of runs, each "TICKS BUTTONS" or "TICKS BUTTONS X Y".
namespace cellblock {

InputLog readInputs(const JsonNode& node);
QByteArrayList writeInputs(const InputLog& inputs);

} // namespace cellblock
