#include "games/prison/display/Washes.h"

#include "games/prison/display/Colours.h"

#include <cmath>

namespace cellblock::prison {
namespace {

/// `alphaOf` gives each value's opacity, from 0 to 255.
template <class Value, class AlphaOf>
shape::Wash washOf(const Patch<Value>& patch, Rgba colour, AlphaOf alphaOf) {
    shape::Wash wash{patch.area()};
    wash.colours.reserve(patch.values().size());
    for (const Value value : patch.values()) {
        wash.colours.append(withAlpha(colour, static_cast<int>(alphaOf(value))));
    }
    return wash;
}

double noiseAlpha(const Noise& noise, Fixed distance, bool whole) {
    if (distance == outOfEarshot) {
        return 0;
    }
    constexpr double wakeCells = 1.5;
    const double loudness = 1 - 0.6 * distance / std::max(noise.reach, 1);
    const double behind = toCells(noise.front - distance);
    const double crest = behind < 0 ? 0 : std::max(1 - behind / wakeCells, 0.0);
    return loudness * (whole ? 70 + 110 * crest : 70 * crest);
}

} // namespace

void drawNoises(const Noises& noises, bool whole, Shapes& shapes, const QRectF& visible) {
    for (const Noise& noise : noises.all()) {
        if (visible.intersects(noise.distances.area())) {
            shapes.emplace_back(washOf(noise.distances, colours::sound,
                                       [&](Fixed distance) { return noiseAlpha(noise, distance, whole); }));
        }
    }
}

void drawEarshot(const Guard& guard, const BitGrid& open, Shapes& shapes) {
    if (guard.duty().hearing > 0) {
        shapes.emplace_back(washOf(soundDistances(open, guard.pose().position.cell(), guard.duty().hearing),
                                   colours::sound, [](Fixed distance) { return distance == outOfEarshot ? 0 : 30; }));
    }
}

void drawSearchMaps(const Searches& searches, Shapes& shapes, const QRectF& visible) {
    for (const auto& [serial, party] : searches.parties()) {
        const Patch<SearchMap::Chance>& chances = party.map.chances();
        if (visible.intersects(chances.area())) {
            const double peak = std::max(std::ranges::max(chances.values()), 1);
            // The root keeps the thin edge of the spread in view.
            shapes.emplace_back(washOf(chances, colours::violet,
                                       [peak](SearchMap::Chance chance) { return 190 * std::sqrt(chance / peak); }));
        }
    }
}

} // namespace cellblock::prison
