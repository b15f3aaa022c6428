#pragma once

#include "games/platformer/Course.h"
#include "grid/Cells.h"

namespace cellblock::platformer {

/// What came of one tick's movement.
struct Contact {
    Body swept; ///< All that the player passed through, so that no fall is fast enough to miss anything.
    bool jumped = false;
    bool hurt = false;
    bool fell = false;
    bool atExit = false;
    const Item* spring = nullptr;

    bool died() const { return hurt || fell; }
};

/// The player's whole physical state. The game, the solver and the editor's arcs all step it.
struct Hero {
    static constexpr Vec half{oneCell * 5 / 16, oneCell * 7 / 16};
    static constexpr Ticks graceTicks = 6;
    static constexpr Ticks bufferTicks = 5;

    Vec centre;
    Fixed run = 0;    ///< Per tick, to the right.
    Fixed fall = 0;   ///< Per tick, once the rise is over.
    Ticks rise = 0;   ///< Left until the apex.
    Ticks grace = 0;  ///< A jump can start while this lasts.
    Ticks buffer = 0; ///< A press is remembered while this lasts.
    int riding = -1;  ///< The index of a mover.
    bool grounded = false;
    bool holding = false;
    bool sprung = false; ///< Letting go does not shorten this rise.

    /// At rest, with its feet on the bottom of the cell.
    static Hero in(Cell cell) { return {.centre = centreOf(cell) + Vec{0, halfCell - half.y}}; }

    Body body() const { return {centre, half}; }
    Fixed feet() const { return centre.y + half.y; }

    /// Plays the tick that ends at `tick`, which is 1 or more.
    Contact step(const Course& course, const Input& input, Ticks tick);

    friend bool operator==(const Hero&, const Hero&) = default;
};

Hasher& operator<<(Hasher& hasher, const Hero& hero);

/// The part of a cell of spikes that kills.
constexpr Body spikesIn(Cell cell) {
    return {centreOf(cell) + Vec{0, oneCell * 5 / 16}, {oneCell * 3 / 8, oneCell * 3 / 16}};
}

constexpr Input steering(int way, bool jump) {
    Input input;
    if (way != 0) {
        input.press(way < 0 ? Button::Left : Button::Right);
    }
    return jump ? input.press(Button::Action) : input;
}

template <class Visit>
void forEachItemTouching(const Course& course, const Body& body, Visit visit) {
    forEachCell(body.cells(), [&](Cell cell) {
        for (const Item& item : course.itemsIn(cell)) {
            if (item.body().overlaps(body)) {
                visit(item);
            }
        }
    });
}

} // namespace cellblock::platformer
