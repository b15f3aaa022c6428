#include "games/prison/Player.h"

#include "games/prison/Events.h"
#include "games/prison/Tiles.h"
#include "games/prison/display/Colours.h"

namespace cellblock::prison {
namespace {

constexpr Turn turnPerTick = fullTurn / 16;
constexpr Ticks hintPause = ticksPerSecond;

} // namespace

Player::Player(const Layout& layout, Cell start)
    : m_layout(&layout),
      m_stride(perTick(layout.level.rules.get(property::playerSpeed))),
      m_pose{centreOf(start)},
      m_tiles(layout.level.tiles()),
      m_taken(layout.items.size()),
      m_switches(layout) {
    for (const Item& item : layout.items) {
        m_missing[static_cast<int>(item.kind)] += int{item.required};
    }
}

void Player::step(const Input& input, GameEvents& events) {
    std::erase_if(m_hints, [](const RecentHint& recent) { return recent.quietFor == 0; });
    for (RecentHint& recent : m_hints) {
        --recent.quietFor;
    }
    const bool wasHiding = isHiding();
    walk(input, events);
    if (isHiding() && !wasHiding) {
        events.push_back({&event::hid, m_pose.position.cell().centre()});
    }
    m_switches.step(m_pose.position.cell(), events);
    pickUp(events);
    tryExit(events);
}

bool Player::isHiding() const {
    return m_tiles.at(m_pose.position.cell()) == hidingTile;
}

std::bitset<itemKindCount> Player::missing() const {
    std::bitset<itemKindCount> kinds;
    for (int kind = 0; kind < itemKindCount; ++kind) {
        kinds[kind] = m_missing[kind] > 0;
    }
    return kinds;
}

void Player::walk(const Input& input, GameEvents& events) {
    const Vec way{input.horizontal(), input.vertical()};
    if (way == Vec{}) {
        m_pose.walking = false;
        return;
    }
    const Angle heading = angleOf(way);
    Body body = bodyAt(m_pose.position);
    const std::optional<Cell> obstacle =
        slide(body, scaled(direction(heading), stride(input.has(Button::Run)), oneCell), [this](Cell cell) {
            return !prison::holds(m_tiles, cell, tilesThatStopPlayer) && shutDoorAt(cell) == nullptr;
        });
    const bool moved = body.centre != m_pose.position;
    m_pose = {body.centre, turnTowards(m_pose.heading, heading, turnPerTick), moved};
    if (obstacle) {
        bumpInto(*obstacle, events);
    }
}

const Door* Player::shutDoorAt(Cell cell) const {
    const auto doors = thingsAt(m_layout->doors, cell);
    const auto shut = std::ranges::find_if(doors, [this](const Door& door) { return !mayPass(door); });
    return shut == doors.end() ? nullptr : &*shut;
}

void Player::bumpInto(Cell cell, GameEvents& events) {
    if (const Door* door = shutDoorAt(cell)) {
        hint(event::locked(*door), events);
    } else if (m_tiles.at(cell) == fenceTile && m_access.cutsFences()) {
        m_tiles.set(cell, gapTile);
        m_changes << cell;
        events.push_back({&event::fenceCut, cell.centre(), colours::steel});
    } else if (m_tiles.at(cell) == fenceTile) {
        hint({&event::needsTool, cell.centre()}, events);
    }
}

void Player::pickUp(GameEvents& events) {
    for (const Item& item : thingsAt(m_layout->items, m_pose.position.cell())) {
        if (holds(item)) {
            continue;
        }
        take(item);
        events.push_back(event::pickedUp(item));
        if (item.required && missing().none() && !m_layout->exits.empty()) {
            events.push_back({&event::exitOpened, m_layout->exits.front().cell.centre(), colours::green});
        }
    }
}

void Player::take(const Item& item) {
    const std::ptrdiff_t index = &item - m_layout->items.data();
    m_taken[index] = true;
    m_changes << index;
    ++m_itemsHeld;
    m_access = m_access.with(item);
    m_missing[static_cast<int>(item.kind)] -= int{item.required};
}

void Player::tryExit(GameEvents& events) {
    const Cell cell = m_pose.position.cell();
    if (thingsAt(m_layout->exits, cell).empty()) {
        return;
    }
    m_escaped = missing().none();
    if (m_escaped) {
        events.push_back({&event::escaped, cell.centre(), colours::green});
    } else {
        hint(event::exitShut(cell, missing()), events);
    }
}

void Player::hint(const GameEvent& event, GameEvents& events) {
    const auto recent = std::ranges::find(m_hints, event.kind, &RecentHint::kind);
    if (recent == m_hints.end()) {
        m_hints.push_back({event.kind, hintPause});
        events.push_back(event);
    } else {
        recent->quietFor = hintPause;
    }
}

void Player::hash(Hasher& hasher) const {
    hasher << m_pose.position << m_pose.heading << m_changes.result();
    m_switches.hash(hasher);
}

} // namespace cellblock::prison
