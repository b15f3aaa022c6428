#pragma once

#include "grid/Fixed.h"
#include "grid/Pathfinder.h"

namespace cellblock {

class Archive;

/// A path, kept with the search that found it so that an overlay can show both.
struct Trip {
    std::vector<Cell> corners;
    SearchTrace searched; ///< Only the first few thousand nodes of a very large search.
    QRect bounds;         ///< Of both.
};

/// Null when there is no way.
std::shared_ptr<const Trip> planTrip(const Pathfinder& paths, Cell start, Cell goal);

/// Someone's progress along a trip. It keeps to the lines between cell centres, and so never catches on a corner.
class TripWalker {
public:
    /// Heads for `goal` from a place on an earlier trip. If there is no way, it keeps the trip that it has.
    void headFor(const Pathfinder& paths, Vec from, Cell goal);

    /// Where `distance` more along the trip leads from `from`.
    Vec advance(Vec from, Fixed distance);

    bool hasArrived() const { return m_trip == nullptr; }

    /// Null once it has arrived.
    const Trip* trip() const { return m_trip.get(); }

    void persist(Archive& archive, const Pathfinder& paths);

    friend Hasher& operator<<(Hasher& hasher, const TripWalker& walker) {
        return hasher << walker.hasArrived() << walker.m_next;
    }

private:
    void passCell();

    std::shared_ptr<const Trip> m_trip;
    std::size_t m_corner = 0;
    Cell m_next;
};

/// Goes straight towards `to`, by no more than `distance`.
Vec approach(Vec from, Vec to, Fixed distance);

} // namespace cellblock
