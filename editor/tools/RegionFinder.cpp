#include "tools/RegionFinder.h"

#include <algorithm>

namespace cellblock {

Region RegionFinder::find(const QList<TileLayer>& layers, Cell start, Reach reach, const Region& within) {
    constexpr std::size_t mostKept = 8;
    if (!start.isInside(layers.first().size()) || !(within.isEmpty() || within.contains(start))) {
        return {};
    }
    if (reach != m_reach || within != m_within || layers != m_layers) {
        m_found.clear();
    }
    m_layers = layers;
    m_reach = reach;
    m_within = within;
    const auto known = std::ranges::find_if(m_found, [start](const Region& region) { return region.contains(start); });
    if (known != m_found.end()) {
        std::rotate(m_found.begin(), known, known + 1);
        return m_found.front();
    }
    const auto alikeIn = [start](const TileLayer& layer) {
        return layer.cellsWith(std::u32string(1, layer.at(start)));
    };
    BitGrid alike = alikeIn(layers.first());
    for (const TileLayer& layer : layers.sliced(1)) {
        keepCommon(alike, alikeIn(layer));
    }
    if (!within.isEmpty()) {
        keepCommon(alike, within.bitsIn(layers.first().rect()));
    }
    m_found.resize(std::min(m_found.size(), mostKept - 1));
    m_found.insert(m_found.begin(),
                   reach == Reach::Joined ? Region::flood(std::move(alike), start) : Region(std::move(alike)));
    return m_found.front();
}

} // namespace cellblock
