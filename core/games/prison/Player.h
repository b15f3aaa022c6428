#pragma once

#include "games/prison/Switchboard.h"
#include "grid/Collision.h"
#include "grid/PatrolSchedule.h"

namespace cellblock::prison {

/// The player and the guards are this size, which leaves room to spare in a gap of one cell.
constexpr Body bodyAt(Vec position) {
    constexpr Fixed half = oneCell * 3 / 10;
    return {position, {half, half}};
}

/// The prisoner, and all that they change: items taken, fences cut and switches pressed. Guards play no part here.
class Player {
public:
    /// The layout must outlive it.
    Player(const Layout& layout, Cell start);

    void step(const Input& input, GameEvents& events);

    const Pose& pose() const { return m_pose; }
    const TileLayer& tiles() const { return m_tiles; }
    Access access() const { return m_access; }
    const Switchboard& switches() const { return m_switches; }
    bool mayPass(const Door& door) const { return m_access.opens(door) || m_switches.holdsOpen(door); }
    bool isHiding() const;
    bool hasEscaped() const { return m_escaped; }

    /// How far one tick carries them.
    Fixed stride(bool running) const { return running ? m_stride * 3 / 2 : m_stride; }

    /// The item must be one of the layout's.
    bool holds(const Item& item) const { return m_taken[&item - m_layout->items.data()]; }
    int itemsHeld() const { return m_itemsHeld; }

    /// The kinds of item that the exit still waits for.
    std::bitset<itemKindCount> missing() const;

    void hash(Hasher& hasher) const;
    void persist(Archive& archive);

private:
    void walk(const Input& input, GameEvents& events);
    const Door* shutDoorAt(Cell cell) const;
    void bumpInto(Cell cell, GameEvents& events);
    void pickUp(GameEvents& events);
    void take(const Item& item);
    void tryExit(GameEvents& events);

    /// Says why the player is held up, unless that has been the case within the last moments.
    void hint(const GameEvent& event, GameEvents& events);

    const Layout* m_layout;
    Fixed m_stride;
    Pose m_pose;
    TileLayer m_tiles;
    Hasher m_changes; ///< Of every cut and pickup, so that a hash need not read the whole level.
    std::vector<bool> m_taken;
    int m_itemsHeld = 0;
    std::array<int, itemKindCount> m_missing{};
    Access m_access;
    Switchboard m_switches;
    bool m_escaped = false;

    struct RecentHint {
        const EventKind* kind = nullptr;
        Ticks quietFor = 0;
    };
    std::vector<RecentHint> m_hints;
};

} // namespace cellblock::prison
