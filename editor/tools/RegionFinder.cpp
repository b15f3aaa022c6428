#include "tools/RegionFinder.h"

#include <algorithm>

namespace cellblock {

Region RegionFinder::Search::answer() const {
    const auto alikeIn = [this](const TileLayer& layer) { return layer.cellsWith(std::u32string(1, layer.at(start))); };
    BitGrid alike = alikeIn(likeness.layers.first());
    for (const TileLayer& layer : likeness.layers.sliced(1)) {
        keepCommon(alike, alikeIn(layer));
    }
    if (!likeness.within.isEmpty()) {
        keepCommon(alike, likeness.within.bitsIn(likeness.layers.first().rect()));
    }
    return likeness.reach == Reach::Joined ? Region::flood(std::move(alike), start) : Region(std::move(alike));
}

RegionFinder::RegionFinder(const std::function<void()>& onFound)
    : m_ahead([this, onFound] {
          remember(m_ahead.take(*m_ahead.answered()));
          onFound();
      }) {}

Region RegionFinder::find(const Likeness& likeness, Cell start) {
    if (const std::optional<Region> known = recall(likeness, start)) {
        return *known;
    }
    remember(Search{likeness, start}.answer());
    return m_found.front();
}

Region RegionFinder::peek(const Likeness& likeness, Cell start) {
    if (likeness.layers.isEmpty() || !isVast(likeness.layers.first().size())) {
        return find(likeness, start);
    }
    const std::optional<Region> known = recall(likeness, start);
    // The search under way is left to finish: the pointer has most likely stayed in its region.
    if (!known && !m_ahead.isBusy()) {
        m_ahead.ask({likeness, start});
    }
    return known.value_or(Region());
}

void RegionFinder::clear() {
    m_likeness = {};
    m_found.clear();
    m_ahead.clear();
}

std::optional<Region> RegionFinder::recall(const Likeness& likeness, Cell start) {
    if (likeness.layers.isEmpty() || !start.isInside(likeness.layers.first().size()) ||
        !(likeness.within.isEmpty() || likeness.within.contains(start))) {
        return Region();
    }
    if (likeness != m_likeness) {
        clear();
    }
    // Also when equal, because what is shared compares at once.
    m_likeness = likeness;
    const auto known = std::ranges::find_if(m_found, [start](const Region& region) { return region.contains(start); });
    if (known == m_found.end()) {
        return std::nullopt;
    }
    std::rotate(m_found.begin(), known, known + 1);
    return m_found.front();
}

void RegionFinder::remember(const Region& region) {
    constexpr std::size_t mostKept = 8;
    m_found.resize(std::min(m_found.size(), mostKept - 1));
    m_found.insert(m_found.begin(), region);
}

} // namespace cellblock
