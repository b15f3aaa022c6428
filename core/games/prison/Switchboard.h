#pragma once

#include "games/prison/Layout.h"

namespace cellblock::prison {

/// Which switches are on, and what they hold open or off. The things that it is asked about must be the layout's.
class Switchboard {
public:
    /// The layout must outlive it.
    explicit Switchboard(const Layout& layout);

    /// Runs the timers down by a tick, and presses the switches in the player's cell.
    void step(Cell player, GameEvents& events);

    bool isOn(const Switch& plate) const { return ticksLeft(plate) > 0; }

    /// 0 while it is off. A switch that is on for good stays at 1.
    Ticks ticksLeft(const Switch& plate) const { return m_left[&plate - m_layout->switches.data()]; }

    bool holdsOpen(const Door& door) const { return m_doorHolds[&door - m_layout->doors.data()] > 0; }
    bool holdsOff(int camera) const { return m_cameraHolds[camera] > 0; }

    void hash(Hasher& hasher) const;
    void persist(Archive& archive);

private:
    void addHolds(const Switch& plate, int change);

    const Layout* m_layout;
    std::vector<Ticks> m_left;
    std::vector<int> m_doorHolds;
    std::vector<int> m_cameraHolds;
};

} // namespace cellblock::prison
