#include "games/snake/Track.h"

namespace cellblock::snake {
namespace {

/// The length of the block that starts at `from`, on a side that ends at `last`.
int blockLength(int from, int last) {
    return last - from == 2 ? 3 : 2;
}

Cell clockwiseFrom(Cell cell, QRect block) {
    if (cell.y == block.top() && cell.x < block.right()) {
        return cell + Cell{1, 0};
    }
    if (cell.x == block.right() && cell.y < block.bottom()) {
        return cell + Cell{0, 1};
    }
    return cell - (cell.y == block.bottom() && cell.x > block.left() ? Cell{1, 0} : Cell{0, 1});
}

} // namespace

std::optional<Track> Track::over(const BitGrid& floor) {
    if (floor.width() * floor.height() > mostCells) {
        return std::nullopt;
    }
    Track track(floor);
    QRect bounds;
    for (const Place& place : track.m_places) {
        bounds |= place.cell.rect();
    }
    if (bounds.width() < 2 || bounds.height() < 2 || !track.layBlocks(bounds)) {
        return std::nullopt;
    }
    track.joinBlocks(bounds);
    track.numberRings();
    return track.isConnected() ? std::optional(std::move(track)) : std::nullopt;
}

Track::Track(const BitGrid& floor) : m_size(floor.size()) {
    for (int y = 0; y < floor.height(); ++y) {
        for (int x = 0; x < floor.width(); ++x) {
            m_placeOfCell.push_back(floor.test({x, y}) ? size() : none);
            if (floor.test({x, y})) {
                m_places.push_back({{x, y}});
            }
        }
    }
}

bool Track::layBlocks(QRect bounds) {
    for (int y = bounds.top(); y < bounds.bottom(); y += 2) {
        for (int x = bounds.left(); x < bounds.right(); x += 2) {
            if (!layBlock({x, y, blockLength(x, bounds.right()), blockLength(y, bounds.bottom())})) {
                return false;
            }
        }
    }
    return true;
}

/// Fails unless it is all wall, or all floor with no cell in the middle.
bool Track::layBlock(QRect block) {
    int floorCells = 0;
    for (int y = block.top(); y <= block.bottom(); ++y) {
        for (int x = block.left(); x <= block.right(); ++x) {
            if (const int place = placeOf({x, y}); place != none) {
                m_places[place].next.fill(placeOf(clockwiseFrom({x, y}, block)));
                ++floorCells;
            }
        }
    }
    return floorCells == 0 || (floorCells == block.width() * block.height() && floorCells < 9);
}

void Track::joinBlocks(QRect bounds) {
    for (int y = bounds.top(); y < bounds.bottom(); y += 2) {
        for (int x = bounds.left(); x < bounds.right(); x += 2) {
            if (x > bounds.left()) {
                cross({x - 1, y}, {x, y + 1});
            }
            if (y > bounds.top()) {
                cross({x, y}, {x + 1, y - 1});
            }
        }
    }
}

/// Lets two places that pass each other in neighbouring blocks swap their ways on.
void Track::cross(Cell a, Cell b) {
    if (placeOf(a) != none && placeOf(b) != none) {
        std::swap(m_places[placeOf(a)].next[1], m_places[placeOf(b)].next[1]);
    }
}

void Track::numberRings() {
    for (const int way : {0, 1}) {
        for (int first = 0; first < size(); ++first) {
            m_places[m_places[first].next[way]].previous[way] = first;
            if (m_places[first].rings[way] != none) {
                continue;
            }
            for (int place = first; m_places[place].rings[way] == none; place = m_places[place].next[way]) {
                m_places[place].rings[way] = m_ringCount;
            }
            ++m_ringCount;
        }
    }
    for (Place& place : m_places) {
        place.entered = {m_places[place.next[0]].rings[1], m_places[place.next[1]].rings[0]};
    }
}

/// By Euler's formula, in which blocks are the vertices, crossings the edges and junctions the faces.
bool Track::isConnected() const {
    int choices = 0;
    for (const Place& place : m_places) {
        choices += place.ways() - 1;
    }
    return m_ringCount - choices / 2 == 2;
}

} // namespace cellblock::snake
