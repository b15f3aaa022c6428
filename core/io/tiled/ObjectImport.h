#pragma once

#include "games/Game.h"
#include "io/tiled/Map.h"

#include <QJsonArray>

namespace cellblock::tiled {

/// Whatever the case of the letters. Null if the game has none.
const EntityType* findEntityType(const Game& game, const QString& kind);

void refuseTooManyEntities(qsizetype count);

/// The map's objects as the entities of a level file. `isOwn` is for a map that was exported from this game.
QJsonArray importObjects(const Map& map, const Game& game, bool isOwn, Omissions& omissions);

} // namespace cellblock::tiled
