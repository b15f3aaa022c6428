#include "games/prison/proof/Sprint.h"

#include "games/prison/proof/Reachability.h"
#include "games/prison/proof/Rings.h"
#include "grid/FloodFill.h"

namespace cellblock::prison {
namespace {

constexpr std::int64_t sprintBudget = 200'000'000;

class Sprinter {
public:
    Sprinter(const Layout& layout, Cell start, const std::stop_token& stop)
        : m_layout(layout), m_player(layout, start), m_progress(layout), m_budget(stop) {
        m_budget.allow(sprintBudget);
    }

    std::optional<InputLog> run() {
        // Takes whatever lies in the first cell.
        play({});
        while (!m_player.hasEscaped()) {
            survey();
            std::vector<Cell> walk = walkToNearest(needed());
            if (walk.empty()) {
                walk = walkToNearest(openers());
            }
            if (walk.empty() || !follow(walk) || m_budget.isSpent()) {
                return std::nullopt;
            }
            for (const Switch& plate : thingsAt(m_layout.switches, walk.back())) {
                m_progress.press(plate);
                m_walkable.reset();
            }
        }
        return std::move(m_inputs);
    }

private:
    Cell here() const { return m_player.pose().position.cell(); }

    void survey() {
        const std::int64_t cells = std::int64_t{m_layout.level.size().width()} * m_layout.level.size().height();
        m_budget.spend(cells / 64 + std::ssize(m_layout.items) + std::ssize(m_layout.switches));
        if (!m_walkable || m_progress.access != m_player.access() || !m_walkable->test(here())) {
            m_progress.access = m_player.access();
            m_walkable = joinedCells(passableCells(m_layout, m_progress), here());
            m_budget.spend(cells);
        }
    }

    std::vector<Cell> needed() const {
        return m_player.missing().none()
                   ? cellsOf(m_layout.exits, [](const Exit&) { return true; })
                   : cellsOf(m_layout.items, [&](const Item& item) { return item.required && !m_player.holds(item); });
    }

    std::vector<Cell> openers() const {
        const Access access = m_progress.access;
        std::vector<Cell> cells =
            cellsOf(m_layout.items, [&](const Item& item) { return access.with(item) != access; });
        std::ranges::copy(
            cellsOf(m_layout.switches,
                    [&](const Switch& plate) { return !plate.doors.empty() && m_progress.gainsBy(m_layout, plate); }),
            std::back_inserter(cells));
        return cells;
    }

    /// Empty if none can be walked to.
    std::vector<Cell> walkToNearest(const std::vector<Cell>& goals) {
        const Rings rings(*m_walkable, goals, here(), 0, m_budget);
        return rings.holdsStart() ? rings.walk(true) : std::vector<Cell>();
    }

    bool follow(const std::vector<Cell>& walk) {
        for (const Cell cell : walk) {
            for (Input input; !m_player.hasEscaped() && (input = steerTowards(m_player, cell, true)) != Input();) {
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
    Budget m_budget;
    std::optional<BitGrid> m_walkable;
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
    return Sprinter(layout, start, stop).run();
}

} // namespace cellblock::prison
