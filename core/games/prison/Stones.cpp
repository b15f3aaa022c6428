#include "games/prison/Stones.h"

#include "games/prison/Events.h"
#include "games/prison/display/Colours.h"
#include "grid/Ray.h"

namespace cellblock::prison {
namespace {

constexpr Fixed longestThrow = 6 * oneCell;
constexpr Fixed flightPerTick = oneCell / 4;

/// How far a stone falls short of the wall that it hits.
constexpr Fixed rebound = oneCell / 8;

Fixed fromPointerSteps(int steps) {
    constexpr int farthest = 8192 * Input::pointerStepsPerCell;
    return std::clamp(steps, -farthest, farthest) * (oneCell / Input::pointerStepsPerCell);
}

} // namespace

void Stones::step(const Input& input, const Pose& player, Noises& noises, GameEvents& events) {
    fly(noises, events);
    const Cell cell = player.position.cell();
    if (const auto found = std::ranges::equal_range(std::as_const(m_lying), cell, {}, &Stone::cell); !found.empty()) {
        m_held += static_cast<int>(found.size());
        m_lying.erase(found.begin(), found.end());
        events.push_back({&event::stoneTaken, cell.centre(), colours::steel});
    }
    if (input.has(Button::Action) && !m_actionWasDown && m_held > 0) {
        --m_held;
        m_flying.push_back({player.position, landingPlace(input, player)});
        events.push_back({&event::stoneThrown, cell.centre()});
    }
    m_actionWasDown = input.has(Button::Action);
}

Vec Stones::landingPlace(const Input& input, const Pose& player) const {
    const Vec aim = input.pointer ? Vec{fromPointerSteps(input.pointer->x()), fromPointerSteps(input.pointer->y())}
                                  : player.position + scaled(direction(player.heading), longestThrow, oneCell);
    const Ray ray = castRay(*m_open, player.position, approach(player.position, aim, longestThrow));
    return ray.blocker ? approach(ray.end, player.position, rebound) : ray.end;
}

void Stones::fly(Noises& noises, GameEvents& events) {
    for (Flight& flight : m_flying) {
        flight.position = approach(flight.position, flight.landing, flightPerTick);
        if (flight.position == flight.landing) {
            const Cell cell = flight.landing.cell();
            m_lying.insert(std::ranges::upper_bound(std::as_const(m_lying), cell, {}, &Stone::cell), {cell});
            noises.make(Sound::Stone, cell);
            events.push_back({&event::stoneLanded, cell.centre(), colours::steel});
        }
    }
    std::erase_if(m_flying, [](const Flight& flight) { return flight.position == flight.landing; });
}

void Stones::hash(Hasher& hasher) const {
    hasher << m_held << m_actionWasDown;
    for (const Stone& stone : m_lying) {
        hasher << stone.cell;
    }
    for (const Flight& flight : m_flying) {
        hasher << flight.position << flight.landing;
    }
}

} // namespace cellblock::prison
