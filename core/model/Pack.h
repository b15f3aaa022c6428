#pragma once

#include "model/Properties.h"

namespace cellblock {

/// Levels in the order in which they are played.
struct Pack {
    Properties about; ///< `packProperties`.

    /// Paths relative to the pack's file.
    QStringList levels;

    friend bool operator==(const Pack&, const Pack&) = default;
};

namespace pack {
extern const Property<QString> title;
extern const Property<QString> author;
extern const Property<QString> icon;
extern const Property<QString> opening;
extern const Property<QString> ending;
extern const Property<bool> unlockInOrder;
} // namespace pack

extern const PropertyList packProperties;

} // namespace cellblock
