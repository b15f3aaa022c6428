#include "games/prison/guards/Noise.h"

#include <array>
#include <queue>

namespace cellblock::prison {
namespace {

constexpr Fixed diagonalStep = 92682;
constexpr Ticks ticksPerFootfall = 18;
constexpr std::array<Cell, 8> steps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

} // namespace

Patch<Fixed> soundDistances(const BitGrid& open, Cell source, Fixed reach) {
    Patch<Fixed> distances(source, reach / oneCell, outOfEarshot);
    using Entry = std::pair<Fixed, Cell>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> pending;
    distances[source] = 0;
    pending.emplace(0, source);
    while (!pending.empty()) {
        const auto [distance, cell] = pending.top();
        pending.pop();
        for (const Cell step : steps) {
            const Cell next = cell + step;
            const bool diagonal = step.x != 0 && step.y != 0;
            const Fixed further = distance + (diagonal ? diagonalStep : oneCell);
            const bool passes =
                open.test(next) && (!diagonal || (open.test({next.x, cell.y}) && open.test({cell.x, next.y})));
            if (passes && further <= reach && further < distances[next]) {
                distances[next] = further;
                pending.emplace(further, next);
            }
        }
    }
    return distances;
}

void Noises::step(std::optional<Cell> runner) {
    for (Noise& noise : m_noises) {
        noise.front += Noise::pacePerTick;
    }
    std::erase_if(m_noises, [](const Noise& noise) { return noise.front > noise.reach + oneCell; });
    m_untilFootfall = std::max(m_untilFootfall - 1, 0);
    if (runner && m_untilFootfall == 0) {
        m_untilFootfall = ticksPerFootfall;
        make(Sound::Running, *runner);
    }
}

void Noises::make(Sound sound, Cell source) {
    m_noises.push_back({sound, source, ++m_made, m_reach, soundDistances(*m_open, source, m_reach)});
}

void Noises::hash(Hasher& hasher) const {
    hasher << m_made << m_untilFootfall;
    for (const Noise& noise : m_noises) {
        hasher << noise.sound << noise.source << noise.front;
    }
}

} // namespace cellblock::prison
