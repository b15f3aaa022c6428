#include "games/maze/Carving.h"

#include "games/maze/Parts.h"
#include "games/maze/Rooms.h"
#include "grid/DisjointSets.h"

#include <bit>
#include <utility>

namespace cellblock::maze {
namespace {

constexpr int east = 0;
constexpr int south = 1;

/// One of the directions whose bit is set, each as likely as the others.
int pickSide(unsigned sides, Random& random) {
    // Twelve divides evenly among one, two, three or four sides.
    constexpr int lots = 12;
    static constexpr auto table = [] {
        std::array<std::array<std::uint8_t, lots>, 16> picks{};
        for (unsigned mask = 1; mask < picks.size(); ++mask) {
            unsigned left = 0;
            for (std::uint8_t& pick : picks[mask]) {
                left = left == 0 ? mask : left;
                pick = static_cast<std::uint8_t>(std::countr_zero(left));
                left &= left - 1;
            }
        }
        return picks;
    }();
    return table[sides][random.below(lots)];
}

int takeAny(std::vector<int>& pool, Random& random) {
    const int taken = std::exchange(pool[random.below(static_cast<int>(pool.size()))], pool.back());
    pool.pop_back();
    return taken;
}

int anyRoom(const Rooms& rooms, Random& random) {
    const int x = random.below(rooms.columns());
    return rooms.at(x, random.below(rooms.rows()));
}

void backtracker(Rooms& rooms, Random& random) {
    std::vector<int> forks{anyRoom(rooms, random)};
    while (!forks.empty()) {
        int room = forks.back();
        forks.pop_back();
        rooms.mark(room, Rooms::Joined);
        while (const unsigned fresh = rooms.sides(room, Rooms::Fresh)) {
            forks.push_back(room);
            room = rooms.open(room, pickSide(fresh, random));
            rooms.mark(room, Rooms::Joined);
        }
    }
}

void prim(Rooms& rooms, Random& random) {
    std::vector<int> frontier{anyRoom(rooms, random)};
    while (!frontier.empty()) {
        const int room = takeAny(frontier, random);
        if (const unsigned joined = rooms.sides(room, Rooms::Joined)) {
            rooms.open(room, pickSide(joined, random));
        }
        rooms.mark(room, Rooms::Joined);
        for (unsigned fresh = rooms.sides(room, Rooms::Fresh); fresh != 0; fresh &= fresh - 1) {
            frontier.push_back(rooms.next(room, std::countr_zero(fresh)));
            rooms.mark(frontier.back(), Rooms::Waiting);
        }
    }
}

/// Every wall stands from the start, so dividing a chamber only takes choosing the one door in the dividing wall.
void division(Rooms& rooms, Random& random) {
    std::vector<QRect> chambers{{0, 0, rooms.columns(), rooms.rows()}};
    while (!chambers.empty()) {
        QRect first = chambers.back();
        QRect second = first;
        chambers.pop_back();
        if (first.size() == QSize(1, 1)) {
            continue;
        }
        if (first.width() + random.below(2) > first.height()) {
            first.setRight(random.between(first.left(), first.right() - 1));
            second.setLeft(first.right() + 1);
            rooms.open(rooms.at(first.right(), random.between(first.top(), first.bottom())), east);
        } else {
            first.setBottom(random.between(first.top(), first.bottom() - 1));
            second.setTop(first.bottom() + 1);
            rooms.open(rooms.at(random.between(first.left(), first.right()), first.bottom()), south);
        }
        chambers.push_back(first);
        chambers.push_back(second);
    }
}

void kruskal(Rooms& rooms, Random& random) {
    std::vector<int> walls;
    rooms.forEach([&](int room) {
        for (const int direction : {east, south}) {
            if (rooms.is(rooms.next(room, direction), Rooms::inside)) {
                walls.push_back(2 * room + direction);
            }
        }
    });
    DisjointSets sets(rooms.indexCount());
    while (!walls.empty()) {
        const int wall = takeAny(walls, random);
        if (sets.join(wall / 2, rooms.next(wall / 2, wall % 2))) {
            rooms.open(wall / 2, wall % 2);
        }
    }
}

void wilson(Rooms& rooms, Random& random) {
    // Keeping only the last way out of each room erases the walk's loops.
    std::vector<std::uint8_t> lastWays(rooms.indexCount());
    rooms.mark(rooms.at(rooms.columns() / 2, rooms.rows() / 2), Rooms::Joined);
    rooms.forEach([&](int start) {
        for (int room = start; !rooms.is(room, Rooms::Joined);) {
            const int direction = random.below(4);
            if (rooms.is(rooms.next(room, direction), Rooms::inside)) {
                lastWays[room] = static_cast<std::uint8_t>(direction);
                room = rooms.next(room, direction);
            }
        }
        for (int room = start; !rooms.is(room, Rooms::Joined); room = rooms.open(room, lastWays[room])) {
            rooms.mark(room, Rooms::Joined);
        }
    });
}

/// Gives each set of the row at least one door down, and returns the sets of the row below.
DisjointSets descend(Rooms& rooms, int y, DisjointSets& sets, Random& random) {
    std::vector<int> lastColumns(rooms.columns());
    for (int x = 0; x < rooms.columns(); ++x) {
        lastColumns[sets.rootOf(x)] = x;
    }
    DisjointSets below(rooms.columns());
    std::vector<int> lastDoors(rooms.columns(), -1);
    for (int x = 0; x < rooms.columns(); ++x) {
        const int set = sets.rootOf(x);
        if (random.chance(35) || (lastDoors[set] < 0 && lastColumns[set] == x)) {
            rooms.open(rooms.at(x, y), south);
            if (lastDoors[set] >= 0) {
                below.join(lastDoors[set], x);
            }
            lastDoors[set] = x;
        }
    }
    return below;
}

void eller(Rooms& rooms, Random& random) {
    DisjointSets sets(rooms.columns());
    for (int y = 0; y < rooms.rows(); ++y) {
        const bool last = y == rooms.rows() - 1;
        for (int x = 0; x + 1 < rooms.columns(); ++x) {
            if ((last || random.chance(50)) && sets.join(x, x + 1)) {
                rooms.open(rooms.at(x, y), east);
            }
        }
        if (!last) {
            sets = descend(rooms, y, sets, random);
        }
    }
}

void openDeadEnds(Rooms& rooms, int percent, Random& random) {
    rooms.forEach([&](int room) {
        if (std::has_single_bit(rooms.doors(room)) && random.chance(percent)) {
            rooms.open(room, pickSide(rooms.sides(room, Rooms::inside) & ~rooms.doors(room), random));
        }
    });
}

/// Rooms and walls by turns make an odd side. For an even one, a line of walls near the middle is laid twice.
template <class List>
void stretch(List& lines, int length) {
    if (lines.size() < length) {
        const qsizetype middle = lines.size() / 4 * 2;
        lines.insert(middle, typename List::value_type(lines.at(middle)));
    }
}

TileLayer layTiles(const Rooms& rooms, QSize size) {
    constexpr std::array<Tile, 2> tileByDoor{wallTile, emptyTile};
    QList<TileLayer::Row> lines{TileLayer::Row(size.width(), wallTile)};
    for (int y = 0; y < rooms.rows(); ++y) {
        for (const int direction : {east, south}) {
            TileLayer::Row line(2 * rooms.columns() + 1, direction == east ? emptyTile : wallTile);
            line.first() = wallTile;
            Tile* doorways = line.data() + (direction == east ? 2 : 1);
            for (int x = 0; x < rooms.columns(); ++x, doorways += 2) {
                *doorways = tileByDoor[rooms.doors(rooms.at(x, y)) >> direction & 1];
            }
            stretch(line, size.width());
            lines.append(std::move(line));
        }
    }
    stretch(lines, size.height());
    return TileLayer(std::move(lines));
}

} // namespace

TileLayer carveMaze(QSize size, Algorithm algorithm, int loopPercent, Random& random) {
    constexpr std::array carvers{backtracker, prim, division, kruskal, wilson, eller};
    Rooms rooms((size.width() - 1) / 2, (size.height() - 1) / 2);
    carvers.at(static_cast<std::size_t>(algorithm))(rooms, random);
    if (loopPercent > 0) {
        openDeadEnds(rooms, loopPercent, random);
    }
    return layTiles(rooms, size);
}

} // namespace cellblock::maze
