#pragma once

#include "io/tiled/MapWriter.h"
#include "io/tiled/TmxStream.h"

#include <QJsonArray>

namespace cellblock::tiled {

constexpr int objectLayerCount = 2;

/// Each entity takes an id, and so may its patrol.
constexpr int idsPerEntity = 2;

/// A layer of patrols and one of entities, after the tile layers. `entities` are as in the level's file.
void writeObjectLayers(TmxStream& tmx, const Level& level, const Sheet& sheet, const QJsonArray& entities);

} // namespace cellblock::tiled
