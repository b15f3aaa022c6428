#include "games/prison/Sprint.h"

#include "games/prison/Reachability.h"

namespace cellblock::prison {
namespace {

class Sprinter {
public:
    Sprinter(const Layout& layout, Cell start) : m_layout(layout), m_player(layout, start) {}

    std::optional<InputLog> run(const std::stop_token& stop) {
        // Takes whatever lies in the first cell.
        play({});
        while (!m_player.hasEscaped()) {
            survey();
            const std::optional<Cell> goal = nextGoal();
            if (!goal || !walkTo(*goal) || stop.stop_requested()) {
                return std::nullopt;
            }
        }
        return std::move(m_inputs);
    }

private:
    Cell here() const { return m_player.pose().position.cell(); }

    void survey() {
        if (!m_paths || m_surveyed != m_player.access()) {
            m_surveyed = m_player.access();
            m_paths.emplace(walkableFrom(m_layout, m_surveyed, here()));
        }
    }

    /// As the crow flies, among those that can be walked to.
    template <class Thing, class Wanted>
    std::optional<Cell> nearest(const std::vector<Thing>& things, Wanted wanted) const {
        const auto distance = [from = here()](Cell cell) {
            return std::abs(cell.x - from.x) + std::abs(cell.y - from.y);
        };
        std::optional<Cell> best;
        for (const Thing& thing : things) {
            if (m_paths->open().test(thing.cell) && (!best || distance(thing.cell) < distance(*best)) &&
                wanted(thing)) {
                best = thing.cell;
            }
        }
        return best;
    }

    std::optional<Cell> nextGoal() const {
        const std::optional<Cell> needed =
            m_player.missing().none()
                ? nearest(m_layout.exits, [](const Exit&) { return true; })
                : nearest(m_layout.items, [&](const Item& item) { return item.required && !m_player.holds(item); });
        return needed ? needed
                      : nearest(m_layout.items, [&](const Item& item) { return m_surveyed.with(item) != m_surveyed; });
    }

    bool walkTo(Cell goal) {
        const Path path = m_paths->find(here(), goal).value();
        for (const Cell corner : path.corners) {
            for (Input input; !m_player.hasEscaped() && (input = steerTowards(m_player, corner, true)) != Input();) {
                if (m_inputs.length() >= longestSprint) {
                    return false;
                }
                play(input);
            }
        }
        return true;
    }

    void play(const Input& input) {
        m_events.clear();
        m_player.step(input, m_events);
        m_inputs.append(input);
    }

    const Layout& m_layout;
    Player m_player;
    Access m_surveyed;
    std::optional<Pathfinder> m_paths; ///< Over the cells that `m_surveyed` lets the player walk to.
    InputLog m_inputs;
    GameEvents m_events;
};

} // namespace

Input steerTowards(const Player& player, Cell cell, bool running) {
    const Vec gap = centreOf(cell) - player.pose().position;
    const Fixed nearEnough = player.stride(running) / 2 + 1;
    Input input;
    if (std::abs(gap.x) > nearEnough) {
        input.press(gap.x < 0 ? Button::Left : Button::Right);
    }
    if (std::abs(gap.y) > nearEnough) {
        input.press(gap.y < 0 ? Button::Up : Button::Down);
    }
    return running && input != Input() ? input.press(Button::Run) : input;
}

std::optional<InputLog> planSprint(const Layout& layout, Cell start, const std::stop_token& stop) {
    return Sprinter(layout, start).run(stop);
}

} // namespace cellblock::prison
