#pragma once

#include "io/JsonReader.h"
#include "model/Properties.h"

#include <QByteArrayList>

/// Properties to and from the members of a JSON object.
namespace cellblock {

/// A coordinate from a file is kept within this, far enough from the ends of `int` to do sums with.
constexpr int farthestCoordinate = 1'000'000;

/// Whatever is neither one of `specs` nor `taken` by the caller becomes foreign.
Properties readProperties(const JsonNode& node, const PropertyList& specs, std::initializer_list<const char*> taken);

/// Also reads `x` and `y`. One that is not exactly a cell stays among the foreign keys, to be saved as it was.
/// `alsoTaken` is a key that the caller has found there and read.
Waypoint readPlaced(const JsonNode& node, const PropertyList& specs, const char* alsoTaken = nullptr);

/// Those of `specs` that are set and not also foreign, in that order.
QByteArrayList knownMembers(const Properties& properties, const PropertyList& specs);

/// Appends `x`, `y`, the known members and the foreign ones, on one line.
void appendPlaced(QByteArray& out, Cell cell, const Properties& properties, const PropertyList& specs);

} // namespace cellblock
