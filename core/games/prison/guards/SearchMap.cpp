#include "games/prison/guards/SearchMap.h"

#include <algorithm>
#include <utility>

namespace cellblock::prison {
namespace {

constexpr int headStartSteps = 10;

/// How near to one guard's goal the others would rather not search, in cells.
constexpr int claimReach = 3;

/// A place this many cells away is worth half as much as one underfoot.
constexpr int halfWorthDistance = 8;

} // namespace

SearchMap::SearchMap(const BitGrid& open, Cell origin)
    : m_origin(origin), m_chances(origin, reach + 1, 0), m_open(origin, reach + 1, 0), m_claims(origin, reach + 1, 0) {
    forEachCell(m_open.area().adjusted(1, 1, -1, -1), [&](Cell cell) { m_open[cell] = int{open.test(cell)}; });
    restartFrom(origin);
}

void SearchMap::restartFrom(Cell sighting) {
    m_chances.values().fill(0);
    m_chances[sighting] = certainty;
    for (int step = 0; step < headStartSteps; ++step) {
        spread();
    }
}

void SearchMap::spread() {
    const QList<Chance> before = m_chances.values();
    const Chance* from = before.constData();
    const std::int32_t* open = std::as_const(m_open).values().constData();
    Chance* to = m_chances.values().data();
    const qsizetype row = m_chances.area().width();
    std::int64_t total = 0;
    for (qsizetype at = row; at < before.size() - row; ++at) {
        const int ways = open[at - 1] + open[at + 1] + open[at - row] + open[at + row];
        const Chance beside = from[at - 1] + from[at + 1] + from[at - row] + from[at + row];
        to[at] = open[at] * (from[at] / 5 * (5 - ways) + beside / 5);
        total += to[at];
    }
    if (total > 0 && total < certainty / 2) {
        const auto factor = static_cast<Chance>(certainty / total);
        std::for_each(to, to + before.size(), [factor](Chance& chance) { chance *= factor; });
    }
}

void SearchMap::clear(const BitGrid& seeThrough, const Cone& cone, QRect around) {
    forEachCell(around & m_chances.area(), [&](Cell cell) {
        if (chances()[cell] > 0 && seesCell(cone, seeThrough, cell)) {
            m_chances[cell] = 0;
        }
    });
}

std::optional<Cell> SearchMap::likeliest(Cell from) const {
    std::optional<Cell> best;
    std::pair<int, Chance> bestWorth;
    forEachCell(m_chances.area(), [&](Cell cell) {
        if (m_chances[cell] == 0) {
            return;
        }
        const int distance = std::abs(cell.x - from.x) + std::abs(cell.y - from.y);
        const std::pair worth{-m_claims[cell], m_chances[cell] / (halfWorthDistance + distance)};
        if (!best || worth > bestWorth) {
            best = cell;
            bestWorth = worth;
        }
    });
    return best;
}

void SearchMap::claim(Cell cell, int change) {
    forEachCell(cell.rect().adjusted(-claimReach, -claimReach, claimReach, claimReach) & m_claims.area(),
                [&](Cell other) { m_claims[other] += change; });
}

} // namespace cellblock::prison
