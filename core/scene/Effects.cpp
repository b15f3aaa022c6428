#include "scene/Effects.h"

#include "base/Random.h"

#include <array>
#include <cmath>
#include <numbers>

namespace cellblock {
namespace {

struct Recipe {
    double seconds;
    int particles;
    double reachCells;
    double fallCells; ///< Negative to float upward.
    int sidePixels;
};

Recipe recipeFor(Effect effect) {
    switch (effect) {
    case Effect::Sparkle:
        return {0.6, 14, 0.9, -0.4, 5};
    case Effect::Burst:
        return {0.55, 16, 1.1, 0.8, 6};
    case Effect::Confetti:
        return {1.8, 90, 5, 3, 7};
    default:
        return {0.5, 0, 1.4, 0, 0};
    }
}

QPointF around(double turns, double radius, double cellAspect) {
    const double radians = 2 * std::numbers::pi * turns;
    return {std::cos(radians) * radius, std::sin(radians) * radius / cellAspect};
}

} // namespace

void Effects::add(const GameEvent& event) {
    constexpr std::size_t mostAtOnce = 200;
    if (event.kind->effect != Effect::None && m_running.size() < mostAtOnce) {
        m_running.push_back({event, 0, ++m_count});
    }
}

void Effects::advance(double seconds) {
    for (Running& running : m_running) {
        running.ageSeconds += seconds;
    }
    std::erase_if(m_running, [](const Running& running) {
        return running.ageSeconds >= recipeFor(running.event.kind->effect).seconds;
    });
}

void Effects::draw(Shapes& shapes, double cellAspect) const {
    constexpr std::array<Rgba, 4> confetti{0xfff5a623, 0xff5ad17f, 0xff5aa9f5, 0xfff0587a};
    constexpr int ringCorners = 32;
    for (const auto& [event, age, seed] : m_running) {
        const Recipe recipe = recipeFor(event.kind->effect);
        const double progress = age / recipe.seconds;
        const double spread = recipe.reachCells * (1 - std::pow(1 - progress, 3));
        const int alpha = static_cast<int>(255 * std::min(1.0, 2 * (1 - progress)));
        if (event.kind->effect == Effect::Ring) {
            shape::Polyline ring{.colour = withAlpha(event.colour, alpha), .widthPixels = 3};
            for (int corner = 0; corner <= ringCorners; ++corner) {
                ring.points.push_back(event.place + around(1.0 * corner / ringCorners, spread, cellAspect));
            }
            shapes.emplace_back(std::move(ring));
        }
        Random random(seed);
        for (int particle = 0; particle < recipe.particles; ++particle) {
            const double turns = random.below(1000) / 1000.0;
            const QPointF flown = around(turns, spread * random.between(25, 100) / 100, cellAspect);
            const QPointF fallen(0, recipe.fallCells * progress * progress / cellAspect);
            const Rgba colour =
                event.kind->effect == Effect::Confetti ? confetti.at(particle % confetti.size()) : event.colour;
            shapes.emplace_back(shape::Dots{
                {event.place + flown + fallen}, withAlpha(colour, alpha), recipe.sidePixels - particle % 3});
        }
    }
}

} // namespace cellblock
