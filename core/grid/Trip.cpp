#include "grid/Trip.h"

#include "grid/Collision.h"
#include "sim/Archive.h"

#include <algorithm>

namespace cellblock {
namespace {

/// More than anyone can read, and it bounds the memory of a level with thousands of long legs.
constexpr std::ptrdiff_t mostNodesKept = 2000;

Cell stepTowards(Cell from, Cell to) {
    return from + Cell{sign(to.x - from.x), sign(to.y - from.y)};
}

/// Whether the cells from the one that `from` leans towards to `next` are all open, so that any line there is safe.
bool canCutAcross(const BitGrid& open, Vec from, Cell next) {
    const Vec lean = from - centreOf(from.cell());
    const Cell behind = from.cell() + Cell{sign(lean.x), sign(lean.y)};
    return allOpen(open, behind.rect() | from.cell().rect() | next.rect());
}

std::shared_ptr<const Trip> makeTrip(std::vector<Cell> corners, const SearchTrace& searched) {
    Trip trip{std::move(corners), {searched.begin(), searched.begin() + std::min(std::ssize(searched), mostNodesKept)}};
    for (const Cell corner : trip.corners) {
        trip.bounds |= corner.rect();
    }
    for (const SearchNode& node : trip.searched) {
        trip.bounds |= node.cell.rect();
    }
    return std::make_shared<const Trip>(std::move(trip));
}

} // namespace

std::shared_ptr<const Trip> planTrip(const Pathfinder& paths, Cell start, Cell goal) {
    SearchTrace searched;
    std::optional<Path> path = paths.find(start, goal, &searched);
    return path ? makeTrip(std::move(path->corners), searched) : nullptr;
}

void TripWalker::headFor(const Pathfinder& paths, Vec from, Cell goal) {
    std::shared_ptr<const Trip> trip = planTrip(paths, from.cell(), goal);
    if (!trip) {
        return;
    }
    m_trip = std::move(trip);
    m_corner = 0;
    m_next = from.cell();
    // Going back to the middle of its own cell at every change of plan would make it stutter.
    if (goal != m_next && canCutAcross(paths.open(), from, stepTowards(m_next, m_trip->corners[1]))) {
        passCell();
    }
}

void TripWalker::passCell() {
    if (m_next == m_trip->corners[m_corner] && ++m_corner == m_trip->corners.size()) {
        m_trip = nullptr;
    } else {
        m_next = stepTowards(m_next, m_trip->corners[m_corner]);
    }
}

Vec TripWalker::advance(Vec from, Fixed distance) {
    while (m_trip && distance > 0) {
        const Vec target = centreOf(m_next);
        const Fixed gap = length(target - from);
        from = approach(from, target, distance);
        distance -= gap;
        if (from == target) {
            passCell();
        }
    }
    return from;
}

void TripWalker::persist(Archive& archive, const Pathfinder& paths) {
    archive.cell("next", m_next);
    if (!archive.has("corners", m_trip != nullptr)) {
        return;
    }
    std::vector<Cell> corners = m_trip ? m_trip->corners : std::vector<Cell>();
    archive.cells("corners", corners);
    archive.require("corners", !corners.empty(), Phrase::tr("there must be at least one cell"));
    archive.number("corner", m_corner, 0, std::ssize(corners) - 1);
    if (archive.isLoading()) {
        // The search is only for show, and is cheaper to repeat than to store.
        SearchTrace searched;
        paths.find(corners.front(), corners.back(), &searched);
        m_trip = makeTrip(std::move(corners), searched);
    }
}

Vec approach(Vec from, Vec to, Fixed distance) {
    const Fixed gap = length(to - from);
    return gap <= distance ? to : from + scaled(to - from, distance, gap);
}

} // namespace cellblock
