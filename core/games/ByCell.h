#pragma once

#include "base/Cell.h"

#include <algorithm>
#include <span>
#include <vector>

/// Lists of things that have a `cell`, in the order of their cells: column by column, and in one cell as in the file.
namespace cellblock {

template <class Thing>
void sortByCell(std::vector<Thing>& things) {
    std::ranges::stable_sort(things, {}, &Thing::cell);
}

/// Both ends are included.
template <class Thing>
std::span<const Thing> thingsBetween(const std::vector<Thing>& things, Cell first, Cell last) {
    const auto begin = std::ranges::lower_bound(things, first, {}, &Thing::cell);
    return {begin, std::ranges::upper_bound(begin, things.end(), last, {}, &Thing::cell)};
}

template <class Thing>
std::span<const Thing> thingsAt(const std::vector<Thing>& things, Cell cell) {
    return thingsBetween(things, cell, cell);
}

} // namespace cellblock
