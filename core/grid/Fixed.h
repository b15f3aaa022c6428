#pragma once

#include "base/Cell.h"
#include "base/Hasher.h"
#include "base/Ticks.h"

#include <cstdint>

namespace cellblock {

/// A length in 65536ths of a cell. Any place in a level fits, and a product of two fits in 64 bits.
using Fixed = std::int32_t;
constexpr int fixedBits = 16;
constexpr Fixed oneCell = 1 << fixedBits;
constexpr Fixed halfCell = oneCell / 2;

inline Fixed toFixed(double cells) {
    return static_cast<Fixed>(std::lround(cells * oneCell));
}

/// How far a speed carries in one tick.
inline Fixed perTick(double tilesPerSecond) {
    return toFixed(tilesPerSecond / ticksPerSecond);
}

constexpr double toCells(Fixed length) {
    return static_cast<double>(length) / oneCell;
}

/// `value * numerator / denominator`, rounded towards zero, with no overflow on the way.
constexpr Fixed scaled(Fixed value, std::int64_t numerator, std::int64_t denominator) {
    return static_cast<Fixed>(value * numerator / denominator);
}

/// -1, 0 or 1.
constexpr int sign(std::int64_t value) {
    return int{value > 0} - int{value < 0};
}

/// A place or a displacement.
struct Vec {
    Fixed x = 0;
    Fixed y = 0;

    friend constexpr bool operator==(Vec, Vec) = default;
    friend constexpr Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y}; }

    constexpr Cell cell() const { return {x >> fixedBits, y >> fixedBits}; }

    /// For display, where one unit is one cell.
    constexpr QPointF point() const { return {toCells(x), toCells(y)}; }
};

/// The cell must be in or near a level.
constexpr Vec centreOf(Cell cell) {
    return {cell.x * oneCell + halfCell, cell.y * oneCell + halfCell};
}

constexpr Vec scaled(Vec vec, std::int64_t numerator, std::int64_t denominator) {
    return {scaled(vec.x, numerator, denominator), scaled(vec.y, numerator, denominator)};
}

constexpr std::int64_t dot(Vec a, Vec b) {
    return std::int64_t{a.x} * b.x + std::int64_t{a.y} * b.y;
}

/// Positive when `b` is clockwise of `a` on the screen.
constexpr std::int64_t cross(Vec a, Vec b) {
    return std::int64_t{a.x} * b.y - std::int64_t{a.y} * b.x;
}

/// Rounded down. The floating-point root is only a first guess, so the answer is the same everywhere.
inline Fixed squareRoot(std::int64_t square) {
    auto root = static_cast<std::int64_t>(std::sqrt(static_cast<double>(square))) + 1;
    while (root * root > square) {
        --root;
    }
    return static_cast<Fixed>(root);
}

inline Fixed length(Vec vec) {
    return squareRoot(dot(vec, vec));
}

inline Hasher& operator<<(Hasher& hasher, Vec vec) {
    return hasher << vec.x << vec.y;
}

} // namespace cellblock
