#pragma once

#include "model/Properties.h"

/// Properties that mean the same in every game.
namespace cellblock::common {

// Of a level.
extern const Property<QString> title;
extern const Property<QString> author;
extern const Property<std::uint32_t> seed;
extern const Property<QString> briefing;
extern const Property<QString> ending;
extern const Property<double> par;
extern const PropertyList levelProperties;

// Of any entity.
extern const Property<QString> name;

// Of a waypoint.
extern const Property<double> wait;

enum class PatrolMode { Loop, PingPong };
extern const Property<PatrolMode> patrolMode;

} // namespace cellblock::common
