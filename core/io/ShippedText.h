#pragma once

#include "model/Level.h"

/// The texts of the levels and packs that are built into the program, in the user's language. Each function leaves
/// alone what came from any other `path`, and changes nothing that `Level::fingerprint` covers.
namespace cellblock {

/// The title and the paragraphs among `specs`.
void translateIfShipped(Properties& properties, const PropertyList& specs, const QString& path);

/// The level's own texts, and those of its signs.
void translateIfShipped(Level& level, const QString& path);

} // namespace cellblock
