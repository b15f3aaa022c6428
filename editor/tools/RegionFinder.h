#pragma once

#include "grid/Region.h"
#include "model/TileLayer.h"

#include <vector>

namespace cellblock {

/// Finds the cells that are like a given one, and remembers the last few answers, so that a preview costs nothing while
/// the pointer stays in a region or comes back to it.
class RegionFinder {
public:
    enum class Reach { Joined, Anywhere };

    /// The cells that have the same tile as `start` in each of the layers, and are in `within` unless that is empty.
    Region find(const QList<TileLayer>& layers, Cell start, Reach reach, const Region& within = {});

private:
    QList<TileLayer> m_layers;
    Reach m_reach = Reach::Joined;
    Region m_within;
    std::vector<Region> m_found; ///< The last used comes first.
};

} // namespace cellblock
