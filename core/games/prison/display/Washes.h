#pragma once

#include "games/prison/PrisonSimulation.h"

namespace cellblock::prison {

/// The fronts of the noises in the air or, with `whole`, all the floor that they will reach.
void drawNoises(const Noises& noises, bool whole, Shapes& shapes, const QRectF& visible);

/// The cells in which the guard would hear a noise.
void drawEarshot(const Guard& guard, const BitGrid& open, Shapes& shapes);

void drawSearchMaps(const Searches& searches, Shapes& shapes, const QRectF& visible);

} // namespace cellblock::prison
