#include "games/maze/MazeSimulation.h"

#include "games/ByCell.h"
#include "games/SideButtons.h"

#include <algorithm>

namespace cellblock::maze {
namespace {

constexpr int noDirection = -1;
constexpr Rgba gold = 0xffffd23f;
constexpr Rgba leafGreen = 0xff4f9d45;

} // namespace

Pace::Pace(const Level& level) : walking(toTicks(1 / level.rules.get(property::speed))), running((walking + 1) / 2) {}

Input inputFor(Move move, bool running) {
    Input input;
    input.press(sideButtons[move.direction]);
    if (move.chops) {
        input.press(Button::Action);
    }
    return running ? input.press(Button::Run) : input;
}

Layout::Layout(const Level& level)
    : pace(level), sight(level.rules.get(property::fog)), occupied(level.size()), signs(level) {
    for (const Entity& entity : level.entities) {
        if (entity.is(playerType) || entity.is(unknownEntityType) || !entity.cell.isInside(level.size()) ||
            (entity.is(bigCoinType) && bigCoin)) {
            continue;
        }
        things.push_back({entity.cell, entity.type, entity.sprite(level).art});
        occupied.set(entity.cell);
        coinCount += int{entity.is(coinType)};
        if (entity.is(bigCoinType)) {
            bigCoin = entity.cell;
        }
    }
    sortByCell(things);
}

MazeSimulation::MazeSimulation(const Level& level, const StartOptions& options)
    : m_layout(std::make_shared<Layout>(level)),
      m_tiles(level.tiles()),
      m_taken(std::ssize(m_layout->things)),
      m_character(static_cast<int>(level.rules.get(property::character))) {
    if (const Result<Cell> start = placement.startCell(level, options.at)) {
        m_cell = *start;
        m_hasPlayer = !options.withoutPlayer;
    }
}

int MazeSimulation::score() const {
    return 10 * m_coins + 100 * int{m_hasBigCoin} + 50 * int{outcome() == Outcome::Won};
}

QPointF MazeSimulation::focus() const {
    const Cell way = sideSteps[m_facing];
    return m_cell.centre() - QPointF(way.x, way.y) * m_ticksLeft / m_stepTicks;
}

std::vector<HudItem> MazeSimulation::hud() const {
    std::vector<HudItem> items{{Phrase::tr("Score"), {}, score()}, {Phrase::tr("Steps"), {}, m_steps}};
    if (m_layout->coinCount > 0) {
        items.push_back({Phrase::tr("Coins"), coinType.art, m_coins, m_layout->coinCount});
    }
    if (m_layout->bigCoin) {
        items.push_back({Phrase::tr("Big coin"), bigCoinType.art, int{m_hasBigCoin}, 1});
    }
    items.push_back({Phrase::tr("Axes"), axeType.art, m_axes});
    return items;
}

Quest MazeSimulation::quest() const {
    Quest quest{m_tiles, m_cell, m_axes};
    for (const Layout::Thing& thing : m_layout->things) {
        if (thing.type == &exitType) {
            quest.exits.push_back(thing.cell);
        } else if (thing.type == &axeType && !m_taken.testBit(indexOf(thing))) {
            quest.axes.push_back(thing.cell);
        }
    }
    return quest;
}

void MazeSimulation::advance(const Input& input, GameEvents& events) {
    if (!m_hasPlayer) {
        return;
    }
    const Input pressed{static_cast<std::uint8_t>(input.buttons & ~m_held.buttons)};
    m_held.buttons = input.buttons;
    m_tapped.buttons |= pressed.buttons;
    if (pressed.has(Button::Change)) {
        m_character = (m_character + 1) % characterCount;
    }
    if (ticks() == 1) {
        arrive(events);
    }
    if (!isStepping() && outcome() == Outcome::Unfinished) {
        act(input, events);
        m_tapped = {};
    }
    if (isStepping()) {
        m_lastMoved = ticks();
        if (--m_ticksLeft == 0) {
            ++m_steps;
            events.push_back({&event::stepped, m_cell.centre()});
            arrive(events);
        }
    }
}

/// Of two directions a turn comes first, so that holding both takes the next opening.
int MazeSimulation::chooseDirection(const Input& input) const {
    int blocked = noDirection;
    for (const int turn : {1, 3, 0, 2}) {
        const int direction = (m_facing + turn) % 4;
        if (!input.has(sideButtons[direction]) || input.has(sideButtons[direction ^ 2])) {
            continue;
        }
        if (!isWall(m_tiles, m_cell + sideSteps[direction])) {
            return direction;
        }
        if (blocked == noDirection || turn == 0) {
            blocked = direction;
        }
    }
    return blocked;
}

void MazeSimulation::act(const Input& input, GameEvents& events) {
    int direction = chooseDirection(input);
    if (direction == noDirection) {
        direction = chooseDirection(m_tapped);
    }
    if (direction != noDirection) {
        m_facing = direction;
    }
    const Cell ahead = m_cell + sideSteps[m_facing];
    if (m_axes > 0 && (input.has(Button::Action) || m_tapped.has(Button::Action)) && isWall(m_tiles, ahead)) {
        chop(events);
    }
    if (direction != noDirection && !isWall(m_tiles, ahead)) {
        m_cell = ahead;
        m_stepTicks = input.has(Button::Run) ? m_layout->pace.running : m_layout->pace.walking;
        m_ticksLeft = m_stepTicks;
    }
}

void MazeSimulation::chop(GameEvents& events) {
    const Cell wall = m_cell + sideSteps[m_facing];
    if (isInner(m_tiles.size(), wall)) {
        --m_axes;
        m_tiles.set(wall, emptyTile);
        m_changes << wall;
        events.push_back({&event::wallBroken, wall.centre(), leafGreen});
    } else if (m_tapped.has(Button::Action)) {
        events.push_back({&event::wallHeld, m_cell.centre()});
    }
}

void MazeSimulation::arrive(GameEvents& events) {
    if (!m_layout->occupied.test(m_cell)) {
        return;
    }
    bool atExit = false;
    for (const Layout::Thing& thing : thingsAt(m_layout->things, m_cell)) {
        atExit = atExit || thing.type == &exitType;
        if (!m_taken.testBit(indexOf(thing))) {
            take(thing, events);
        }
    }
    if (atExit) {
        events.push_back({&event::escaped, m_cell.centre()});
        finish(Outcome::Won);
    }
}

void MazeSimulation::take(const Layout::Thing& thing, GameEvents& events) {
    if (thing.type == &coinType) {
        ++m_coins;
        events.push_back({&event::coinTaken, m_cell.centre(), gold});
    } else if (thing.type == &bigCoinType) {
        m_hasBigCoin = true;
        events.push_back({&event::bigCoinTaken, m_cell.centre(), gold});
    } else if (thing.type == &axeType) {
        ++m_axes;
        events.push_back({&event::axeTaken, m_cell.centre()});
    } else {
        return;
    }
    m_taken.setBit(indexOf(thing));
    m_changes << m_cell;
}

void MazeSimulation::hashState(Hasher& hasher) const {
    hasher << m_changes.result() << m_cell << m_facing << m_stepTicks << m_ticksLeft << m_held.buttons
           << m_tapped.buttons << m_character << m_steps << m_coins << m_axes << m_hasBigCoin;
}

} // namespace cellblock::maze
