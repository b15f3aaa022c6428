#include "grid/paths/Legs.h"

#include "grid/Fixed.h"
#include "grid/paths/Moves.h"

namespace cellblock::paths {
namespace {

/// The first move towards `offset`, diagonal if it can be.
Cell moveTowards(Cell offset) {
    return {sign(offset.x), sign(offset.y)};
}

Cell diagonalPart(Cell offset) {
    return repeated(moveTowards(offset), std::min(std::abs(offset.x), std::abs(offset.y)));
}

bool isClear(const BitGrid& open, Cell from, Cell to) {
    const Cell move = moveTowards(to - from);
    while (from != to && canMove(open, from, move)) {
        from = from + move;
    }
    return from == to;
}

} // namespace

std::optional<Path> directPath(const BitGrid& open, Cell start, Cell goal) {
    const Cell bend = start + diagonalPart(goal - start);
    if (!isClear(open, start, bend) || !isClear(open, bend, goal)) {
        return std::nullopt;
    }
    return Path{turnsThrough(std::array{start, goal}), octileCost(goal - start)};
}

std::vector<Cell> turnsThrough(std::span<const Cell> stops) {
    std::vector<Cell> turns;
    turns.reserve(2 * stops.size());
    turns.push_back(stops.front());
    Cell lastMove;
    const auto addLeg = [&](Cell leg) {
        if (leg == Cell{}) {
            return;
        }
        const Cell move = moveTowards(leg);
        if (std::exchange(lastMove, move) == move) {
            turns.back() = turns.back() + leg;
        } else {
            turns.push_back(turns.back() + leg);
        }
    };
    for (const Cell stop : stops.subspan(1)) {
        const Cell offset = stop - turns.back();
        const Cell diagonal = diagonalPart(offset);
        // Carrying straight on first saves a turn.
        const Cell first = moveTowards(offset - diagonal) == lastMove ? offset - diagonal : diagonal;
        addLeg(first);
        addLeg(offset - first);
    }
    return turns;
}

} // namespace cellblock::paths
