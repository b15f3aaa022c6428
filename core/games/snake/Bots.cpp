#include "games/snake/Bots.h"

#include "games/snake/Parts.h"

#include <tuple>

namespace cellblock::snake {
namespace {

constexpr Rgba planColour = 0xe0ffe066;
constexpr Rgba tentativeColour = 0xe0ff9a4d;

/// Whether it has gone without an apple for as long as it takes to cover the board so many times.
bool hasStarved(const SnakeSimulation& game, int laps) {
    return game.hunger() > laps * game.board().floorCells;
}

} // namespace

Input SnakeBot::decide(const Simulation& simulation) {
    const auto& game = static_cast<const SnakeSimulation&>(simulation);
    const std::optional<Cell> apple = game.apple();
    if (!apple || !game.isAboutToMove()) {
        return {};
    }
    const Cell head = game.body().back();
    if (m_plan.tentative || m_made >= m_plan.path.size() || game.trail() != m_expectedTrail || *apple != m_apple) {
        m_apple = *apple;
        m_plan = plan(game, *apple);
        m_made = 0;
        if (m_plan.path.empty()) {
            m_plan.path = {head + game.heading()};
        }
    }
    const Cell next = m_plan.path[m_made++];
    m_expectedTrail = SnakeSimulation::trailAfter(game.trail(), next);
    return next - head == game.heading() && game.steps() > 0 ? Input() : Input().press(buttonOf(next - head));
}

void SnakeBot::draw(Frame& frame, const Viewport& viewport) const {
    if (!viewport.overlays[planOverlay] || m_made == 0) {
        return;
    }
    shape::Polyline line{
        .colour = m_plan.tentative ? tentativeColour : planColour, .dashed = m_plan.tentative, .arrows = true};
    for (std::size_t index = m_made - 1; index < m_plan.path.size(); ++index) {
        line.points.push_back(m_plan.path[index].centre());
    }
    frame.over.emplace_back(shape::Box{.rect = m_plan.path.back().rect(), .outline = line.colour, .widthPixels = 2});
    if (line.points.size() > 1) {
        frame.over.emplace_back(std::move(line));
    }
}

Scout SnakeBot::scout(const SnakeSimulation& game, Scout::Tail tail) {
    return {game.board(), {game.body().begin(), game.body().end()}, game.heading(), tail, m_notebook};
}

SnakeBot::Plan SnakeBot::safeMove(const SnakeSimulation& game, const Scout& here, bool followsTail) {
    Plan best{.tentative = true};
    // An apple that can never be reached must not keep a game going for ever.
    if (hasStarved(game, 8)) {
        return best;
    }
    std::tuple bestMerit{-1, 0, 0};
    for (const Cell move : here.moves()) {
        const Scout there = here.after({move}, m_apple);
        const int toTail = followsTail ? there.movesToTail() : 0;
        // Chance breaks the loops that following the tail by the longest way falls into.
        const std::tuple merit{toTail > 0 ? toTail + m_random.below(4) : 0, toTail > 0 ? 0 : there.room(),
                               m_random.below(4)};
        if (merit > bestMerit) {
            bestMerit = merit;
            best.path = {move};
        }
    }
    return best;
}

SnakeBot::Plan AStarBot::plan(const SnakeSimulation& game, Cell apple) {
    const Scout here = scout(game, Scout::Tail::Stays);
    Path path = here.pathTo(apple);
    return path.empty() ? safeMove(game, here, false) : Plan{std::move(path)};
}

PerfectBot::PerfectBot(const Level& level, const BotOptions& options) : SnakeBot(level, options) {
    if (std::optional<Track> track = Track::over(Board(level).floor)) {
        m_planner.emplace(std::move(*track));
    }
}

Phrase PerfectBot::caveat() const {
    return m_planner
               ? Phrase()
               : Phrase::tr("The bot found no cycle through every cell of this board. It does its best, but may lose.");
}

SnakeBot::Plan PerfectBot::plan(const SnakeSimulation& game, Cell apple) {
    if (m_planner) {
        const std::int64_t before = m_planner->work();
        const Path body(game.body().begin(), game.body().end());
        Path path = m_planner->plan(body, body.back() - game.heading(), apple);
        addWork(m_planner->work() - before);
        if (!path.empty()) {
            return {std::move(path)};
        }
    }
    const Scout here = scout(game, Scout::Tail::Moves);
    Path path = here.pathTo(apple);
    if (!path.empty() &&
        (game.length() + 1 == game.board().goal || hasStarved(game, 6) || here.after(path, apple).movesToTail() > 0)) {
        return {std::move(path), m_planner.has_value()};
    }
    return safeMove(game, here, true);
}

} // namespace cellblock::snake
