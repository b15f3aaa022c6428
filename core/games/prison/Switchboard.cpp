#include "games/prison/Switchboard.h"

#include "games/prison/Events.h"
#include "games/prison/display/Colours.h"

namespace cellblock::prison {

Switchboard::Switchboard(const Layout& layout)
    : m_layout(&layout),
      m_left(layout.switches.size()),
      m_doorHolds(layout.doors.size()),
      m_cameraHolds(layout.cameras.size()) {}

void Switchboard::step(Cell player, GameEvents& events) {
    for (std::size_t index = 0; index < m_left.size(); ++index) {
        const Switch& plate = m_layout->switches[index];
        Ticks& left = m_left[index];
        if (plate.cell == player) {
            if (left == 0) {
                addHolds(plate, 1);
                events.push_back({&event::switchedOn, plate.cell.centre(), colours::green});
            }
            left = std::max(plate.duration, 1);
        } else if (plate.duration > 0 && left > 0 && --left == 0) {
            addHolds(plate, -1);
            events.push_back({&event::switchedOff, plate.cell.centre(), colours::red});
        }
    }
}

void Switchboard::addHolds(const Switch& plate, int change) {
    for (const int door : plate.doors) {
        m_doorHolds[door] += change;
    }
    for (const int camera : plate.cameras) {
        m_cameraHolds[camera] += change;
    }
}

void Switchboard::hash(Hasher& hasher) const {
    for (const Ticks left : m_left) {
        hasher << left;
    }
}

} // namespace cellblock::prison
