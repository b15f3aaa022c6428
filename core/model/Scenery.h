#pragma once

#include "model/Entity.h"
#include "sim/Shapes.h"

#include <span>

/// Signs and props, which any game with a walking character may have. They change nothing in play.
namespace cellblock::common {

/// In the order of the frames of the sheet.
enum class PropKind {
    Bed,
    Toilet,
    Table,
    Bench,
    Crate,
    Shower,
    Locker,
    Plant,
    Sink,
    Workbench,
    Washer,
    Desk,
    Shelf,
    Weights,
    Hoop,
    Counter,
    Drain,
    Barrel,
    Lamp,
    Cot,
    Monitors,
    Chair,
    Stove
};

extern const Property<QString> signText;
extern const Property<PropKind> propKind;

extern const EntityType signType;
extern const EntityType propType;

inline bool isScenery(const Entity& entity) {
    return entity.is(signType) || entity.is(propType);
}

struct Sign {
    Cell cell;
    QString text;
};

/// Adds the text of the sign next to the player, if any. Only the nearest speaks, or their words would cover each
/// other.
void drawNearestSign(Shapes& over, std::span<const Sign> signs, QPointF player);

} // namespace cellblock::common
