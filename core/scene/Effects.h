#pragma once

#include "sim/GameEvent.h"
#include "sim/Shapes.h"

namespace cellblock {

/// The particles of recent events. They are for looks alone, and run on the view's clock.
class Effects {
public:
    void add(const GameEvent& event);
    void clear() { m_running.clear(); }
    void advance(double seconds);
    bool isRunning() const { return !m_running.empty(); }

    void draw(Shapes& shapes, double cellAspect) const;

private:
    struct Running {
        GameEvent event;
        double ageSeconds = 0;
        std::uint32_t seed = 0;
    };

    std::vector<Running> m_running;
    std::uint32_t m_count = 0;
};

} // namespace cellblock
