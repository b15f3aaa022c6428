#include "games/platformer/Hero.h"

#include <algorithm>

namespace cellblock::platformer {
namespace {

constexpr Ticks ticksToFullSpeed = 5;
constexpr Fixed widestNudge = oneCell * 5 / 16;

template <Axis Along>
std::optional<Cell> shift(Hero& hero, const Course& course, Fixed distance) {
    Body body = hero.body();
    const bool down = Along == Axis::Y && distance > 0;
    const std::optional<Cell> obstacle =
        sweep(body, Along, distance, [&](Cell cell) { return down ? !course.isFloor(cell) : course.isOpen(cell); });
    hero.centre = body.centre;
    return obstacle;
}

/// Returns whether a jump starts.
bool obey(Hero& hero, const Physics& physics, const Input& input) {
    const Fixed push = physics.runSpeed / ticksToFullSpeed + 1;
    hero.run += std::clamp(input.horizontal() * physics.runSpeed - hero.run, -push, push);

    const bool held = input.has(Button::Action) || input.has(Button::Up);
    hero.buffer = held && !hero.holding ? Hero::bufferTicks + 1 : std::max(0, hero.buffer - 1);
    hero.holding = held;
    const bool jumps = hero.buffer > 0 && hero.grace > 0;
    if (jumps) {
        hero.rise = physics.jumpTicks;
        hero.buffer = 0;
        hero.grace = 0;
        hero.sprung = false;
    } else if (!held && !hero.sprung) {
        hero.rise = std::min(hero.rise, physics.jumpTicks * 2 / 5);
    }
    return jumps;
}

void ascend(Hero& hero, const Course& course) {
    const Fixed distance = course.physics.climb[hero.rise - 1] - course.physics.climb[hero.rise];
    --hero.rise;
    hero.fall = 0;
    Hero nudged = hero;
    const std::optional<Cell> ceiling = shift<Axis::Y>(hero, course, distance);
    if (!ceiling) {
        return;
    }
    const Fixed apart = hero.centre.x - centreOf(*ceiling).x;
    const Fixed overlap = halfCell + Hero::half.x - std::abs(apart);
    if (overlap <= widestNudge && sign(apart) * hero.run >= 0 &&
        !shift<Axis::X>(nudged, course, sign(apart) * overlap) && !shift<Axis::Y>(nudged, course, distance)) {
        hero = nudged;
    } else {
        hero.rise = 0;
    }
}

void descend(Hero& hero, const Course& course) {
    const Physics& physics = course.physics;
    const bool floats = hero.holding && hero.fall < physics.apexSpeed;
    hero.fall = std::min(hero.fall + physics.apexGravity * (floats ? 1 : 2), physics.fastestFall);
    hero.grounded = shift<Axis::Y>(hero, course, hero.fall).has_value();
}

/// A platform that would lift the player into a ceiling passes through them instead.
void landOnPlatforms(Hero& hero, const Course& course, Fixed feetBefore, Ticks tick) {
    for (const int index : course.moversNear(hero.centre.cell().x)) {
        const Mover& mover = course.movers[index];
        if (mover.isSaw() || hero.feet() < mover.range().top() * oneCell ||
            feetBefore > mover.range().bottom() * oneCell) {
            continue;
        }
        const Body now = mover.bodyAt(tick);
        const Fixed sunk = hero.feet() - (now.centre.y - halfCell);
        if (sunk >= 0 && std::abs(now.centre.x - hero.centre.x) < now.half.x + Hero::half.x &&
            feetBefore <= mover.bodyAt(tick - 1).centre.y - halfCell && !shift<Axis::Y>(hero, course, -sunk)) {
            hero.grounded = true;
            hero.riding = index;
            hero.rise = 0;
        }
    }
}

void touch(Hero& hero, const Course& course, Ticks tick, Contact& contact) {
    const Body& swept = contact.swept;
    const QRect cells = swept.cells();
    forEachCell(
        cells, [&](Cell cell) { contact.hurt |= course.tileAt(cell) == spikesTile && spikesIn(cell).overlaps(swept); });
    for (const int index : course.moversNear(hero.centre.cell().x)) {
        const Mover& mover = course.movers[index];
        contact.hurt |= mover.isSaw() && mover.comesInto(cells) && mover.bodyAt(tick).overlaps(swept);
    }
    contact.fell = hero.centre.y - Hero::half.y >= course.level.size().height() * oneCell;
    forEachItemTouching(course, swept, [&](const Item& item) {
        contact.atExit |= item.type == &exitType;
        if (item.type == &springType && hero.rise == 0) {
            contact.spring = &item;
            hero = {
                .centre = hero.centre, .run = hero.run, .rise = item.launch, .holding = hero.holding, .sprung = true};
        }
    });
}

} // namespace

Contact Hero::step(const Course& course, const Input& input, Ticks tick) {
    const Fixed feetBefore = feet();
    if (riding >= 0) {
        const Vec carried = course.movers[riding].bodyAt(tick).centre - course.movers[riding].bodyAt(tick - 1).centre;
        shift<Axis::X>(*this, course, carried.x);
        shift<Axis::Y>(*this, course, carried.y);
    }
    Contact contact{.jumped = obey(*this, course.physics, input)};
    if (shift<Axis::X>(*this, course, run)) {
        run = 0;
    }
    const Fixed from = centre.y;
    grounded = false;
    riding = -1;
    if (rise > 0) {
        ascend(*this, course);
    } else {
        descend(*this, course);
    }
    landOnPlatforms(*this, course, feetBefore, tick);
    grace = grounded ? graceTicks + 1 : std::max(0, grace - 1);
    if (grounded) {
        fall = 0;
        sprung = false;
    }
    const Fixed back = (from - centre.y) / 2;
    contact.swept = {centre + Vec{0, back}, half + Vec{0, std::abs(back)}};
    touch(*this, course, tick, contact);
    return contact;
}

Hasher& operator<<(Hasher& hasher, const Hero& hero) {
    return hasher << hero.centre << hero.run << hero.fall << hero.rise << hero.grace << hero.buffer << hero.riding
                  << hero.grounded << hero.holding << hero.sprung;
}

} // namespace cellblock::platformer
