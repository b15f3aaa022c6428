#pragma once

#include "io/tiled/Map.h"
#include "model/Entity.h"

#include <QJsonObject>

namespace cellblock::tiled {

/// Sets `x` and `y`. A position between cells or far out that is already there stays if it is shown in `cell`.
void placeAt(QJsonObject& placed, QPoint cell);

/// Gives an entity of a level file the points of `line` as its patrol, and the mode that its shape stands for.
void setPatrol(QJsonObject& entity, const EntityType& type, const Object& line, Omissions& omissions);

/// Whether the property is one of a waypoint's, such as "wait.2".
bool isOfWaypoint(const QString& name);

} // namespace cellblock::tiled
