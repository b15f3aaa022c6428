#pragma once

#include "model/Entity.h"
#include "sim/Shapes.h"

#include <vector>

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

/// What the signs inside a level say.
class Signs {
public:
    explicit Signs(const Level& level);

    /// Adds the text of the sign next to the player, if any. Only the nearest speaks, or their words would cover each
    /// other.
    void drawNearest(Shapes& over, QPointF player) const;

private:
    struct Sign {
        Cell cell;
        QString text;
    };

    std::vector<Sign> m_signs;
};

} // namespace cellblock::common
