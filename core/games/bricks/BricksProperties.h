#pragma once

#include "model/Properties.h"

/// The rules of a level. Lengths are in bricks' widths.
namespace cellblock::bricks::property {

extern const Property<int> balls;
extern const Property<double> ballSpeed;
extern const Property<double> paddleWidth;
extern const Property<double> paddleSpeed;
extern const Property<bool> randomBounce;

} // namespace cellblock::bricks::property
