#include "games/platformer/Picture.h"

#include "games/platformer/Arcs.h"
#include "model/Scenery.h"

#include <algorithm>

namespace cellblock::platformer {
namespace {

constexpr Rgba harmless = 0xff35e07a;
constexpr Rgba deadly = 0xffff4d5e;

class Painter {
public:
    Painter(const PlatformerSimulation& game, Frame& frame, const Viewport& viewport)
        : m_course(game.course()),
          m_state(game.state()),
          m_tick(game.ticks()),
          m_frame(frame),
          m_spinning(!viewport.reducedMotion),
          m_boxes(viewport.overlays[boxesOverlay]),
          m_shown((viewport.visible.adjusted(-2, -2, 2, 2) & QRectF(m_course.level.tiles().rect())).toAlignedRect()) {}

    /// Sprites go over the tiles, so clouds keep to open sky.
    void clouds() {
        constexpr int spacing = 9;
        for (int slot = m_shown.left() / spacing; slot <= m_shown.right() / spacing; ++slot) {
            Random random(slot);
            const QRect area{slot * spacing + random.below(spacing - 3), random.below(4), 3, 2};
            bool clear = true;
            forEachCell(area, [&](Cell cell) { clear &= m_course.tileAt(cell) == emptyTile; });
            if (clear) {
                m_frame.sprites.push_back({.art = {"platformer/cloud", random.below(2)},
                                           .centre = QRectF(area).center(),
                                           .size = {2.5, 2},
                                           .opacity = 0.7});
            }
        }
    }

    void scenery() {
        for (const Sprite& sprite : m_course.scenery) {
            if (QRectF(m_shown).contains(sprite.centre)) {
                m_frame.sprites.push_back(sprite);
            }
        }
    }

    void items() {
        for (const Item& item :
             thingsBetween(m_course.items, {m_shown.left(), 0}, {m_shown.right(), m_shown.bottom()})) {
            if (m_shown.contains(item.cell.x, item.cell.y) && !m_state.taken[m_course.indexOf(item)]) {
                m_frame.sprites.push_back({{item.type->art.sheet, frameOf(item)}, item.cell.centre()});
                box(item.body(), harmless);
            }
        }
    }

    void movers() {
        for (const Mover& mover : m_course.movers) {
            if (!mover.comesInto(m_shown)) {
                continue;
            }
            const Body body = mover.bodyAt(m_tick);
            if (mover.isSaw()) {
                m_frame.sprites.push_back({.art = sawType.art,
                                           .centre = body.centre.point(),
                                           .degrees = m_spinning ? m_tick % 40 * 9.0 : 0,
                                           .moves = true});
                box(body, deadly);
            } else {
                platform(body);
            }
        }
    }

    void hero(const Hero& hero) {
        int pose = hero.rise > 0 ? 5 : 6;
        if (hero.grounded || m_tick == 0) {
            pose = hero.run == 0 ? 0 : 1 + m_tick / 5 % 4;
        }
        m_frame.sprites.push_back({.art = {playerType.art.sheet, pose},
                                   .centre = Vec{hero.centre.x, hero.feet() - halfCell}.point(),
                                   .mirrored = m_state.facesLeft,
                                   .moves = true});
        box(hero.body(), 0xffffffff);
        if (m_boxes) {
            forEachCell(m_shown, [&](Cell cell) {
                if (m_course.tileAt(cell) == spikesTile) {
                    box(spikesIn(cell), deadly);
                }
            });
        }
    }

private:
    int frameOf(const Item& item) const {
        if (item.type == &coinType) {
            return m_spinning ? (m_tick / 6 + item.cell.x) % 6 : 0;
        }
        return int{&item == m_state.checkpoint || (&item == m_state.spring && m_tick - m_state.sprungAt < 12)};
    }

    void platform(const Body& body) {
        const int width = body.half.x / halfCell;
        for (int piece = 0; piece < width; ++piece) {
            PlatformPiece kind = piece == width - 1 ? PlatformPiece::Right : PlatformPiece::Middle;
            if (piece == 0) {
                kind = width == 1 ? PlatformPiece::Single : PlatformPiece::Left;
            }
            m_frame.sprites.push_back(
                {.art = platformArt(kind), .centre = body.rect().topLeft() + Cell{piece, 0}.centre(), .moves = true});
        }
        constexpr Fixed thin = oneCell / 16;
        box({body.centre - Vec{0, halfCell - thin}, {body.half.x, thin}}, harmless);
    }

    void box(const Body& body, Rgba colour) {
        if (m_boxes) {
            m_frame.over.emplace_back(shape::Box{body.rect(), withAlpha(colour, 50), colour});
        }
    }

    const Course& m_course;
    const State& m_state;
    Ticks m_tick;
    Frame& m_frame;
    bool m_spinning;
    bool m_boxes;
    QRect m_shown;
};

} // namespace

void drawGame(const PlatformerSimulation& game, Frame& frame, const Viewport& viewport) {
    frame.backdrop = {0xff27335f, 0xff5a5f9c};
    frame.layers = game.course().level.layers;
    Painter painter(game, frame, viewport);
    const std::optional<Hero>& hero = game.state().hero;
    if (hero) {
        painter.clouds();
    }
    painter.scenery();
    painter.items();
    painter.movers();
    if (hero) {
        painter.hero(*hero);
        game.course().signs.drawNearest(frame.over, game.focus());
    }
    if (viewport.overlays[arcsOverlay] && (hero || viewport.hover)) {
        drawArcs(game.course(), hero ? game.focus() : *viewport.hover, game.ticks(), frame.over);
    }
}

} // namespace cellblock::platformer
