#include "games/maze/Walker.h"

#include "analysis/HeatColour.h"
#include "games/Pondering.h"
#include "games/maze/MazeSimulation.h"
#include "games/maze/Picture.h"

namespace cellblock::maze {
namespace {

/// A search and what came of it. The search is kept by cell, so that drawing it costs only what is visible.
struct Plan {
    Plan(const Quest& quest, const std::stop_token& stop)
        : size(quest.tiles.size()), ranks(static_cast<std::size_t>(size.width()) * size.height(), -1), route(size) {
        const Search search(quest, stop);
        moves = planMoves(search, quest.axesHeld, stop);
        for (const Search::Node node : search.reached()) {
            const Cell cell = search.cellOf(node);
            ranks[cell.y * size.width() + cell.x] = reached++;
        }
        Cell cell = quest.start;
        for (const Move move : moves.value_or(std::vector<Move>())) {
            cell = cell + sideSteps[move.direction];
            route.set(cell);
        }
    }

    QSize size;
    std::vector<int> ranks; ///< -1 where the search never came.
    int reached = 0;
    std::optional<std::vector<Move>> moves;
    BitGrid route;
};

class Walker final : public Bot {
public:
    Input decide(const Simulation& simulation) override {
        const auto& maze = static_cast<const MazeSimulation&>(simulation);
        if (maze.ticks() != m_now + 1 || maze.cell() != m_expected) {
            m_planning.reset();
            m_plan.reset();
            m_input = {};
        }
        m_now = maze.ticks();
        if (maze.isStepping() || !maze.hasPlayer()) {
            return m_input;
        }
        if (!m_plan) {
            think(maze);
        }
        if (!m_plan || !m_plan->moves || m_next == m_plan->moves->size()) {
            return {};
        }
        const Move move = (*m_plan->moves)[m_next++];
        m_expected = m_expected + sideSteps[move.direction];
        m_input = inputFor(move, isWorthRunning(*m_plan->moves));
        return m_input;
    }

    /// Plays the search back, cell by cell in its real order, and then shows the route that came of it.
    void draw(Frame& frame, const Viewport& viewport) const override {
        if (!m_plan || !viewport.overlays[searchOverlay]) {
            return;
        }
        constexpr double spreadTicks = 2 * ticksPerSecond;
        const auto count = static_cast<double>(m_plan->reached);
        const double shown = (m_now - m_plannedAt + 1) / spreadTicks;
        shape::Wash wash{cellsIn(viewport.visible, {QPoint(), m_plan->size})};
        shape::Dots route{.colour = 0xffffffff, .sidePixels = 6};
        for (int y = wash.area.top(); y <= wash.area.bottom(); ++y) {
            for (int x = wash.area.left(); x <= wash.area.right(); ++x) {
                const double share = m_plan->ranks[y * m_plan->size.width() + x] / count;
                wash.colours << (share >= 0 && share < shown ? heatColour(share, 140) : 0);
                if (shown >= 1 && m_plan->route.test({x, y})) {
                    route.points.push_back(Cell{x, y}.centre());
                }
            }
        }
        frame.under.emplace_back(std::move(wash));
        frame.under.emplace_back(std::move(route));
    }

    bool hasGivenUp() const override { return m_plan && !m_plan->moves; }

    Phrase caveat() const override {
        return hasGivenUp() ? Phrase::tr("Auto-walk finds no way to an exit from here.") : Phrase();
    }

private:
    void think(const MazeSimulation& maze) {
        if (!m_planning) {
            const Quest quest = maze.quest();
            m_planning.emplace(quest.tiles.size(), [quest](const std::stop_token& stop) { return Plan(quest, stop); });
            m_expected = quest.start;
        }
        m_plan = m_planning->poll();
        m_next = 0;
        m_plannedAt = m_now;
    }

    std::optional<Pondering<Plan>> m_planning;
    std::optional<Plan> m_plan;
    std::size_t m_next = 0;
    Cell m_expected;
    Input m_input;
    Ticks m_now = 0;
    Ticks m_plannedAt = 0;
};

} // namespace

std::unique_ptr<Bot> makeWalker(const Level& /*level*/, const BotOptions& /*options*/) {
    return std::make_unique<Walker>();
}

} // namespace cellblock::maze
