#include "games/prison/Sprint.h"

#include "games/prison/Reachability.h"

namespace cellblock::prison {
namespace {

/// Each key and each switch calls for a new map of the whole level.
constexpr std::int64_t mostCellsSurveyed = 120'000'000;

class Sprinter {
public:
    Sprinter(const Layout& layout, Cell start) : m_layout(layout), m_player(layout, start), m_progress(layout) {}

    std::optional<InputLog> run(const std::stop_token& stop) {
        // Takes whatever lies in the first cell.
        play({});
        while (!m_player.hasEscaped()) {
            survey();
            const std::optional<Cell> goal = nextGoal();
            if (!goal || !walkTo(*goal) || stop.stop_requested() || m_cellsSurveyed > mostCellsSurveyed) {
                return std::nullopt;
            }
            for (const Switch& plate : thingsAt(m_layout.switches, *goal)) {
                m_progress.press(plate);
                m_paths.reset();
            }
        }
        return std::move(m_inputs);
    }

private:
    Cell here() const { return m_player.pose().position.cell(); }

    void survey() {
        if (!m_paths || m_progress.access != m_player.access()) {
            m_progress.access = m_player.access();
            m_paths.emplace(walkableFrom(passableCells(m_layout, m_progress), here()));
            m_cellsSurveyed += std::int64_t{m_paths->open().width()} * m_paths->open().height();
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
        if (needed) {
            return needed;
        }
        const Access access = m_progress.access;
        const std::optional<Cell> opener =
            nearest(m_layout.items, [&](const Item& item) { return access.with(item) != access; });
        return opener ? opener : nearest(m_layout.switches, [&](const Switch& plate) {
            return !plate.doors.empty() && m_progress.gainsBy(m_layout, plate);
        });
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
    Progress m_progress; ///< Takes every switch to stay on. Where one runs out too soon, the sprint gets stuck.
    std::int64_t m_cellsSurveyed = 0;
    std::optional<Pathfinder> m_paths; ///< Over the cells that `m_progress` lets the player walk to.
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
