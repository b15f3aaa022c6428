#pragma once

#include "base/Ticks.h"
#include "games/bricks/Bonuses.h"
#include "games/bricks/Tiles.h"
#include "model/Level.h"

namespace cellblock {
class Archive;
}

namespace cellblock::bricks {

/// The bricks of a game in progress. Copies share the rows that neither has changed.
class Board {
public:
    explicit Board(const Level& level);

    const TileLayer& tiles() const { return m_tiles; }
    const TileLayer& bonuses() const { return m_bonuses; }

    /// Without the invisible bricks.
    const TileLayer& visibleTiles() const { return m_visible ? *m_visible : m_tiles; }
    Material material(Cell cell) const { return brickOf(m_tiles.at(cell)).material; }
    int bricksLeft() const { return m_bricksLeft; }

    /// Takes one hit off a brick that has more than one left.
    void damage(Cell cell, Ticks now);
    void heal(Ticks now);
    void grow(Cell cell, Tile tile);

    struct Remains {
        int points = 0;
        std::optional<Bonus> bonus;
    };
    Remains remove(Cell cell);

    void lightFuse(Cell cell, Ticks now);
    bool hasLitFuse() const { return !m_fuses.isEmpty(); }

    bool isExplosionDue(Ticks now) const { return isDue(m_fuses, now); }

    /// The place of the next explosion, which is then forgotten.
    Cell takeExplosion() { return m_fuses.takeFirst().cell; }

    void hashState(Hasher& hasher) const;
    void persist(Archive& archive);

private:
    struct Timer {
        Ticks due = 0;
        Cell cell;
    };

    /// The timers of one list all run equally long, so the first is always the next.
    static bool isDue(const QList<Timer>& timers, Ticks now) { return !timers.isEmpty() && timers.first().due <= now; }
    void set(Cell cell, Tile tile);
    void noteGap(Cell cell, Ticks now);

    TileLayer m_start;
    TileLayer m_tiles;
    TileLayer m_bonuses;
    std::optional<TileLayer> m_visible; ///< Only for a level with invisible bricks.
    QList<Timer> m_fuses;
    QList<Timer> m_wounds;
    std::vector<Cell> m_notedGaps; ///< Still empty since noteGap(), and with a wound pending.
    int m_bricksLeft = 0;
    Hasher m_changes; ///< Stands for the tiles in the state's hash, at no cost for their number.
};

} // namespace cellblock::bricks
