#include "games/maze/Picture.h"

#include "games/ByCell.h"
#include "games/maze/MazeSimulation.h"

#include <QtMath>

#include <algorithm>

namespace cellblock::maze {
namespace {

constexpr int lawnWidth = 2;
constexpr Rgba lawnColour = 0xff5c9a45;
constexpr Rgba fogColour = 0xff101820;

/// The big coin shows from this near, in cells.
constexpr double bigCoinSight = 3.5;

QRect withLawn(const QRect& grid) {
    return grid.adjusted(-lawnWidth, -lawnWidth, lawnWidth, lawnWidth);
}

void drawOutside(Frame& frame, const TileLayer& tiles, const QRect& area) {
    std::vector<Sprite> trees;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (Cell cell{area.left(), y}; cell.x <= area.right(); ++cell.x) {
            if (cell.isInside(tiles.size())) {
                cell.x = tiles.width() - 1;
                continue;
            }
            Random random(static_cast<std::uint32_t>(cell.x), static_cast<std::uint32_t>(cell.y));
            frame.sprites.push_back({{"maze/grass", random.below(4)}, cell.centre()});
            if (random.chance(22)) {
                trees.push_back({{"maze/tree", random.below(2)}, cell.centre()});
            }
        }
    }
    std::ranges::move(trees, std::back_inserter(frame.sprites));
    for (const int y : {0, tiles.height() - 1}) {
        for (const int x : {0, tiles.width() - 1}) {
            if (isWall(tiles, {x, y}) && area.contains(x, y)) {
                frame.sprites.push_back({{"maze/tower"}, Cell{x, y}.centre(), {1.4, 1.4}});
            }
        }
    }
}

shape::Wash fogAround(QPointF player, int sight, const QRect& area) {
    constexpr double edgeWidth = 2;
    shape::Wash fog{area};
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x) {
            const double beyond = QLineF(player, Cell{x, y}.centre()).length() - sight;
            fog.colours << withAlpha(fogColour, qRound(255 * std::clamp(beyond / edgeWidth, 0.0, 1.0)));
        }
    }
    return fog;
}

} // namespace

QRectF fieldOf(const Level& level) {
    return withLawn(level.tiles().rect());
}

QRect cellsIn(const QRectF& visible, const QRect& bounds) {
    return (visible.adjusted(-1, -1, 1, 1) & QRectF(bounds)).toAlignedRect();
}

void MazeSimulation::draw(Frame& frame, const Viewport& viewport) const {
    const QRect area = cellsIn(viewport.visible, withLawn(m_tiles.rect()));
    frame.backdrop = {lawnColour, lawnColour};
    frame.layers = {m_tiles};
    drawOutside(frame, m_tiles, area);
    drawThings(frame, area, !viewport.reducedMotion);
    if (m_hasPlayer) {
        drawPlayer(frame);
        if (m_layout->sight > 0 && outcome() == Outcome::Unfinished) {
            frame.over.emplace_back(fogAround(focus(), m_layout->sight, area));
        }
        m_layout->signs.drawNearest(frame.over, focus());
    }
}

void MazeSimulation::drawThings(Frame& frame, const QRect& area, bool spinning) const {
    constexpr int spinFrames = 6;
    constexpr Ticks ticksPerFrame = 6;
    for (int x = area.left(); x <= area.right(); ++x) {
        for (const Layout::Thing& thing : thingsBetween(m_layout->things, {x, area.top()}, {x, area.bottom()})) {
            Sprite sprite{thing.art, thing.cell.centre()};
            if (spinning && (thing.type == &coinType || thing.type == &bigCoinType)) {
                sprite.art.frame = (ticks() / ticksPerFrame + x + thing.cell.y) % spinFrames;
            }
            if (thing.type == &bigCoinType && m_hasPlayer) {
                sprite.opacity = std::min(bigCoinSight - QLineF(focus(), sprite.centre).length(), 1.0);
            }
            if (sprite.opacity > 0 && !m_taken.testBit(indexOf(thing))) {
                frame.sprites.push_back(sprite);
            }
        }
    }
}

void MazeSimulation::drawPlayer(Frame& frame) const {
    constexpr Ticks ticksPerFrame = 5;
    const int stride = m_lastMoved == ticks() ? 1 + ticks() / ticksPerFrame % (framesPerCharacter - 1) : 0;
    frame.sprites.push_back({.art = {playerType.art.sheet, framesPerCharacter * m_character + stride},
                             .centre = focus(),
                             .degrees = 90.0 * m_facing,
                             .moves = true});
    if (m_layout->bigCoin && !m_hasBigCoin && m_layout->bigCoin != m_cell) {
        QLineF pointer(focus(), m_layout->bigCoin->centre());
        pointer.setLength(0.85);
        frame.sprites.push_back({.art = {"maze/hint"},
                                 .centre = pointer.p2(),
                                 .size = {0.6, 0.6},
                                 .degrees = -pointer.angle(),
                                 .moves = true});
    }
}

} // namespace cellblock::maze
