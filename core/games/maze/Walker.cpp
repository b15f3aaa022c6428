#include "games/maze/Walker.h"

#include "analysis/HeatColour.h"
#include "games/maze/MazeSimulation.h"
#include "games/maze/Picture.h"

namespace cellblock::maze {
namespace {

class Walker final : public Bot {
public:
    Input decide(const Simulation& simulation) override {
        const auto& maze = static_cast<const MazeSimulation&>(simulation);
        if (maze.ticks() != m_now + 1 || maze.cell() != m_expected) {
            m_search.reset();
            m_input = {};
        }
        m_now = maze.ticks();
        if (maze.isStepping() || !maze.hasPlayer()) {
            return m_input;
        }
        if (!m_search) {
            plan(maze.quest());
        }
        if (!m_moves || m_next == m_moves->size()) {
            return {};
        }
        const Move move = (*m_moves)[m_next++];
        m_expected = m_expected + sideSteps[move.direction];
        m_input = inputFor(move, isWorthRunning(*m_moves));
        return m_input;
    }

    /// Plays the search back, cell by cell in its real order, and then shows the route that came of it.
    void draw(Frame& frame, const Viewport& viewport) const override {
        if (!m_search || !viewport.overlays[searchOverlay]) {
            return;
        }
        constexpr double spreadTicks = 2 * ticksPerSecond;
        const auto count = static_cast<double>(m_search->reached().size());
        const double shown = (m_now - m_plannedAt + 1) / spreadTicks;
        const Trace& traced = trace();
        shape::Wash wash{cellsIn(viewport.visible, {QPoint(), m_size})};
        shape::Dots route{.colour = 0xffffffff, .sidePixels = 6};
        for (int y = wash.area.top(); y <= wash.area.bottom(); ++y) {
            for (int x = wash.area.left(); x <= wash.area.right(); ++x) {
                const double share = traced.ranks[y * m_size.width() + x] / count;
                wash.colours << (share >= 0 && share < shown ? heatColour(share, 140) : 0);
                if (shown >= 1 && traced.route.test({x, y})) {
                    route.points.push_back(Cell{x, y}.centre());
                }
            }
        }
        frame.under.emplace_back(std::move(wash));
        frame.under.emplace_back(std::move(route));
    }

    Phrase caveat() const override {
        return m_search && !m_moves ? Phrase::tr("Auto-walk finds no way to an exit from here.") : Phrase();
    }

private:
    /// The plan by cell, so that drawing it costs only what is visible.
    struct Trace {
        std::vector<int> ranks; ///< -1 where the search never came.
        BitGrid route;
    };

    void plan(const Quest& quest) {
        m_moves = planMoves(m_search.emplace(quest), quest.axesHeld);
        m_size = quest.tiles.size();
        m_expected = quest.start;
        m_next = 0;
        m_plannedAt = m_now;
        m_trace.reset();
    }

    const Trace& trace() const {
        if (!m_trace) {
            m_trace = {std::vector(static_cast<std::size_t>(m_size.width()) * m_size.height(), -1), BitGrid(m_size)};
            for (int rank = 0; const Search::Node node : m_search->reached()) {
                const Cell cell = m_search->cellOf(node);
                m_trace->ranks[cell.y * m_size.width() + cell.x] = rank++;
            }
            Cell cell = m_search->cellOf(m_search->reached().front());
            for (const Move move : m_moves.value_or(std::vector<Move>())) {
                cell = cell + sideSteps[move.direction];
                m_trace->route.set(cell);
            }
        }
        return *m_trace;
    }

    std::optional<Search> m_search;
    std::optional<std::vector<Move>> m_moves;
    std::size_t m_next = 0;
    Cell m_expected;
    Input m_input;
    QSize m_size;
    Ticks m_now = 0;
    Ticks m_plannedAt = 0;
    mutable std::optional<Trace> m_trace;
};

} // namespace

std::unique_ptr<Bot> makeWalker(const Level& /*level*/, const BotOptions& /*options*/) {
    return std::make_unique<Walker>();
}

} // namespace cellblock::maze
