#include "games/platformer/Arcs.h"

#include "games/platformer/Hero.h"

namespace cellblock::platformer {
namespace {

constexpr Ticks longestArc = 8 * ticksPerSecond;

/// Pointing at the top tile of a ledge counts as pointing above it.
std::optional<Cell> footingUnder(const Course& course, Cell cell) {
    if (course.isFloor(cell)) {
        --cell.y;
    }
    for (; cell.isInside(course.level.size()) && course.isOpen(cell); ++cell.y) {
        if (course.canStandIn(cell)) {
            return cell;
        }
    }
    return std::nullopt;
}

/// The path of the feet: green if it lands, red if it kills.
shape::Polyline arc(const Course& course, Hero hero, int way, bool held, Ticks tick) {
    hero.run = way * course.physics.runSpeed;
    hero.grace = 1;
    shape::Polyline line{.points = {Vec{hero.centre.x, hero.feet()}.point()}, .colour = 0xff1fbf5f, .dashed = !held};
    for (Ticks time = 1; time <= longestArc && !hero.grounded; ++time) {
        const Contact contact = hero.step(course, steering(way, held || time == 1), tick + time);
        line.points.push_back(Vec{hero.centre.x, hero.feet()}.point());
        if (contact.died()) {
            line.colour = 0xffff4d5e;
            break;
        }
    }
    return line;
}

} // namespace

void drawArcs(const Course& course, QPointF hover, Ticks tick, Shapes& shapes) {
    if (!QRectF(course.level.tiles().rect()).contains(hover)) {
        return;
    }
    const std::optional<Cell> footing = footingUnder(course, Cell::containing(hover));
    if (!footing) {
        return;
    }
    const Span ledge = course.ledgeAt(*footing);
    for (const int way : {-1, 1}) {
        shapes.emplace_back(arc(course, Hero::in(*footing), way, true, tick));
        shapes.emplace_back(arc(course, Hero::in(*footing), way, false, tick));
        const Cell end{way < 0 ? ledge.left : ledge.right, ledge.y};
        if (course.isOpen(end + Cell{way, 0})) {
            Hero atBrink = Hero::in(end);
            // The player can lean out over a drop, but not over spikes.
            atBrink.centre.x += course.tileAt(end + Cell{way, 0}) == spikesTile ? 0 : way * halfCell;
            shapes.emplace_back(arc(course, atBrink, way, true, tick));
        }
    }
}

} // namespace cellblock::platformer
