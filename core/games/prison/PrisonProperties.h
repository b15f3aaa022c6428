#pragma once

#include "model/CommonProperties.h"

namespace cellblock::prison {

/// In the order of the frames of keys and doors.
enum class KeyColour { None, Red, Green, Blue, Yellow };
constexpr int keyColourCount = 5;

namespace property {

// Of the level.
extern const Property<double> playerSpeed;
extern const Property<bool> alarmLoses;

// Of the level, unless a guard has its own.
extern const Property<double> alertRise;
extern const Property<double> alertFall;
extern const Property<double> turnRate;
extern const Property<double> hearing;
extern const Property<double> callRadius;
extern const Property<double> searchTime;

// Of things.
extern const Property<KeyColour> colour;
extern const Property<bool> required;
extern const Property<bool> solid;

// Of a guard.
extern const Property<double> face;
extern const Property<double> speed;
extern const Property<double> chaseSpeed;
extern const Property<double> range;
extern const Property<double> fov;
extern const Property<double> startDelay;
extern const Property<double> jitter;
extern const Property<Route> patrol;

// Of a camera, which also has a facing, a range and a field of view.
extern const Property<double> sweep;
extern const Property<double> period;

// Of a switch.
extern const Property<QStringList> targets;
extern const Property<double> duration;

// Of a waypoint.
extern const Property<double> pointFace;

} // namespace property

} // namespace cellblock::prison
