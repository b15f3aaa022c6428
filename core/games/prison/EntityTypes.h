#pragma once

#include "games/prison/PrisonProperties.h"
#include "model/Level.h"
#include "model/Scenery.h"

namespace cellblock::prison {

extern const EntityType playerType;
extern const EntityType exitType;
extern const EntityType keyType;
extern const EntityType doorType;
extern const EntityType toolType;
extern const EntityType documentType;
extern const EntityType guardType;
extern const EntityType cameraType;
extern const EntityType switchType;
extern const EntityType stoneType;

/// Whether it is something to pick up.
bool isItem(const Entity& entity);

/// "red", to go in a sentence.
QString colourName(KeyColour colour);

} // namespace cellblock::prison
