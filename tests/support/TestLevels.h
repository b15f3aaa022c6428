#pragma once

#include "model/Level.h"

namespace cellblock::test {

/// A level from its rows and the JSON of its entity list and rules. Aborts if that is malformed.
Level makeLevel(const char* game, const QStringList& rows, const QByteArray& entities = "[]",
                const QByteArray& rules = "{}");

/// The rows of one layer, as the file has them.
QStringList rowsOf(const Level& level, int layer = 0);

/// One level of an LBreakout set, by Ann, with bricks and bonuses in its first row.
QByteArray lbreakoutLevel(const QByteArray& title);

} // namespace cellblock::test
