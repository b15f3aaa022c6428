#pragma once

#include "grid/Region.h"
#include "model/TileLayer.h"
#include "tools/Prefetch.h"

#include <vector>

namespace cellblock {

/// Finds the cells that are like a given one, and remembers the last few answers, so that a preview costs nothing while
/// the pointer stays in a region or comes back to it.
class RegionFinder {
public:
    enum class Reach { Joined, Anywhere };

    /// What counts as alike: the same tile in each of the layers, and in `within` unless that is empty.
    struct Likeness {
        QList<TileLayer> layers;
        Reach reach = Reach::Joined;
        Region within;

        friend bool operator==(const Likeness&, const Likeness&) = default;
    };

    /// `onFound` is called when `peek` has more to tell.
    explicit RegionFinder(const std::function<void()>& onFound);

    Region find(const Likeness& likeness, Cell start);

    /// For previews. In a vast level the region is empty until it has been found off the GUI thread.
    Region peek(const Likeness& likeness, Cell start);

    bool isBusy() const { return m_ahead.isBusy(); }
    void clear();

private:
    struct Search {
        Likeness likeness;
        Cell start;

        Region answer() const;
        friend bool operator==(const Search&, const Search&) = default;
    };

    std::optional<Region> recall(const Likeness& likeness, Cell start);
    void remember(const Region& region);

    Likeness m_likeness;
    std::vector<Region> m_found; ///< The last used comes first.
    Prefetch<Search> m_ahead;
};

} // namespace cellblock
