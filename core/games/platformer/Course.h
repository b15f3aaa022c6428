#pragma once

#include "games/ByCell.h"
#include "games/platformer/Mover.h"
#include "games/platformer/Parts.h"
#include "model/Level.h"
#include "model/Scenery.h"

#include <algorithm>
#include <span>

namespace cellblock::platformer {

/// The level's rules of movement, per tick.
struct Physics {
    explicit Physics(const Properties& rules);

    Fixed runSpeed;
    Ticks jumpTicks;
    Fixed apexGravity = 0; ///< Half of the usual.
    Fixed apexSpeed = 0;   ///< Below it, a held jump floats.
    Fixed fastestFall = 0;

    /// How far the player still climbs with so many ticks of rising left. A table, so that no rounding adds up and a
    /// jump reaches exactly its height.
    std::vector<Fixed> climb;

    Fixed jumpHeight() const { return climb[jumpTicks]; }
    Ticks ticksToClimb(Fixed height) const;
};

/// An exit, coin, checkpoint or spring.
struct Item {
    const EntityType* type = nullptr;
    Cell cell;
    Ticks launch = 0; ///< For how long a spring makes the player rise.

    Body body() const;
};

/// All of a level that never changes in play.
class Course {
public:
    explicit Course(const Level& source);

    Level level;
    Physics physics;
    bool pits;
    std::vector<Item> items; ///< By column, then by row.
    std::vector<Mover> movers;
    std::vector<Sprite> scenery;
    common::Signs signs;
    int coins = 0;

    /// The edges are ground, except for a bottom that kills.
    Tile tileAt(Cell cell) const {
        const bool inPit = pits && cell.y >= m_size.height() && cell.x >= 0 && cell.x < m_size.width();
        return level.tiles().at(cell, inPit ? emptyTile : groundTile);
    }
    bool isOpen(Cell cell) const { return tileAt(cell) != groundTile; }
    bool isFloor(Cell cell) const {
        const Tile tile = tileAt(cell);
        return tile == groundTile || tile == oneWayTile;
    }
    bool canStandIn(Cell cell) const {
        return isOpen(cell) && tileAt(cell) != spikesTile && isFloor(cell + Cell{0, 1});
    }

    /// The whole run of cells to stand in that holds this one.
    Span ledgeAt(Cell cell) const;

    std::span<const Item> itemsIn(Cell cell) const {
        return m_hasItem.test(cell) ? thingsAt(items, cell) : std::span<const Item>();
    }
    int indexOf(const Item& item) const { return static_cast<int>(&item - items.data()); }

    /// Indices of the movers that come within `moverMargin` columns, and perhaps of some more.
    std::span<const int> moversNear(int column) const {
        return m_strips[std::clamp(column, 0, m_size.width() - 1) / stripWidth];
    }
    static constexpr int moverMargin = 8;

private:
    static constexpr int stripWidth = 16;

    QSize m_size;
    BitGrid m_hasItem;
    std::vector<std::vector<int>> m_strips;
};

/// The ledges with no cell in `stoodIn`; of very many, only the first.
std::vector<Span> unreachedLedges(const Course& course, const BitGrid& stoodIn);

} // namespace cellblock::platformer
