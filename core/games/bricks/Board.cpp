#include "games/bricks/Board.h"

#include <algorithm>

namespace cellblock::bricks {
namespace {

constexpr Ticks healingTime = 4 * ticksPerSecond;
constexpr Ticks fuseTime = ticksPerSecond * 150 / 1000;

TileLayer withoutInvisible(TileLayer tiles) {
    for (int y = 0; y < tiles.height(); ++y) {
        if (std::ranges::count(tiles.row(y), invisibleTile) > 0) {
            std::ranges::replace(tiles.editRow(y), invisibleTile, emptyTile);
        }
    }
    return tiles;
}

} // namespace

Board::Board(const Level& level) : m_start(level.tiles()), m_tiles(m_start), m_bonuses(level.layers[1]) {
    const BrickCount count = countBricks(m_tiles);
    m_bricksLeft = count.breakable;
    if (count.invisible > 0) {
        m_visible = withoutInvisible(m_tiles);
    }
}

void Board::set(Cell cell, Tile tile) {
    m_bricksLeft += int{brickOf(tile).material == Material::Brick} - int{material(cell) == Material::Brick};
    m_tiles.set(cell, tile);
    if (m_visible) {
        m_visible->set(cell, tile);
    }
    m_changes << cell << tile;
}

void Board::damage(Cell cell, Ticks now) {
    const Brick& brick = brickOf(m_tiles.at(cell));
    set(cell, brick.afterHit);
    if (brick.afterHealing != emptyTile) {
        m_wounds.removeIf([&](const Timer& wound) { return wound.cell == cell; });
        m_wounds.append({now + healingTime, cell});
    }
}

void Board::heal(Ticks now) {
    while (isDue(m_wounds, now)) {
        const Cell cell = m_wounds.takeFirst().cell;
        if (m_tiles.at(cell) == emptyTile) {
            noteGap(cell, now);
            continue;
        }
        const Tile healed = brickOf(m_tiles.at(cell)).afterHealing;
        if (healed == emptyTile) {
            continue;
        }
        set(cell, healed);
        if (healed != m_start.at(cell)) {
            m_wounds.append({now + healingTime, cell});
        }
    }
}

/// A wound that falls due where its brick is gone changes no tile. But the hashes in released replays count it as a
/// change, and as a second wound.
void Board::noteGap(Cell cell, Ticks now) {
    if (std::erase(m_notedGaps, cell) == 0) {
        m_changes << cell << Tile{};
        m_wounds.append({now + healingTime, cell});
        m_notedGaps.push_back(cell);
    }
}

void Board::grow(Cell cell, Tile tile) {
    if (cell.isInside(m_tiles.size()) && material(cell) == Material::Air) {
        set(cell, tile);
        std::erase(m_notedGaps, cell);
    }
}

Board::Remains Board::remove(Cell cell) {
    const Tile tile = m_tiles.at(cell);
    const bool grown = grownTiles.find(tile) != std::u32string_view::npos;
    const Remains remains{brickOf(grown ? tile : m_start.at(cell)).points, bonusOf(m_bonuses.at(cell))};
    set(cell, emptyTile);
    m_bonuses.set(cell, emptyTile);
    return remains;
}

void Board::lightFuse(Cell cell, Ticks now) {
    m_fuses.append({now + fuseTime, cell});
}

void Board::hashState(Hasher& hasher) const {
    hasher << m_changes.result();
    for (const QList<Timer>* timers : {&m_fuses, &m_wounds}) {
        hasher << timers->size();
        for (const Timer& timer : *timers) {
            hasher << timer.due << timer.cell;
        }
    }
}

} // namespace cellblock::bricks
