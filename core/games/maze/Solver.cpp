#include "games/maze/Solver.h"

#include "analysis/HeatColour.h"
#include "games/maze/MazeSimulation.h"

namespace cellblock::maze {
namespace {

Shapes markReach(const Search& search, QSize size) {
    constexpr int mostCells = 1 << 20;
    if (size.width() * size.height() > mostCells) {
        return {};
    }
    shape::Wash wash{{QPoint(), size}, QList<Rgba>(qsizetype{size.width()} * size.height())};
    for (const Search::Node node : search.reached()) {
        const Cell cell = search.cellOf(node);
        wash.colours[cell.y * size.width() + cell.x] = search.isWall(node) ? 0 : heatColour(0, 90);
    }
    return {wash};
}

std::optional<QuickFix> fixByClearing(Quest quest, const std::stop_token& stop) {
    quest.axesHeld = 2 * maxLevelSide;
    const Search search(quest, stop);
    if (!search.exit()) {
        return std::nullopt;
    }
    std::vector<Cell> walls;
    for (const Search::Node node : search.pathTo(*search.exit())) {
        if (search.isWall(node)) {
            walls.push_back(search.cellOf(node));
        }
    }
    return QuickFix{Text::tr("Open a way through the fewest hedges"), [walls](Level& level) {
                        for (const Cell wall : walls) {
                            level.layers.first().set(wall, emptyTile);
                        }
                    }};
}

Problem explainFailure(const Search& search, const Quest& quest) {
    if (search.exit()) {
        return {Severity::Warning, "no-route-found",
                Text::tr("The exit is walled off. Fetching the nearest axes first leaves too few to cut through to it, "
                         "but another order may do."),
                search.cellOf(*search.exit())};
    }
    return {Severity::Error, "exit-unreachable",
            search.axes().empty() ? Text::tr("No path leads to an exit, and no axe is within reach.")
                                  : Text::tr("No path leads to an exit, and the axes within reach cannot cut one."),
            quest.exits.front()};
}

} // namespace

Attempt solve(const Level& level, const std::stop_token& stop) {
    const Result<Cell> start = placement.startCell(level);
    if (!start || level.entities.first(exitType) == nullptr) {
        return {.impossible = true}; // The validators say why.
    }
    const Quest quest = Quest::of(level, *start);
    const Search search(quest, stop);
    const std::optional<std::vector<Move>> moves = planMoves(search, 0, stop);
    if (!moves) {
        Problem problem = explainFailure(search, quest);
        problem.fix = fixByClearing(quest, stop);
        return {.impossible = !search.exit(), .problems = {problem}, .marks = markReach(search, level.size())};
    }
    const bool running = isWorthRunning(*moves);
    const Ticks stepTicks = running ? Pace(level).running : Pace(level).walking;
    if (std::ssize(*moves) * stepTicks > InputLog::maxTicks) {
        return {.problems = {
                    {Severity::Warning, "route-too-long",
                     Text::tr("The way out takes %1 steps: more than a day of play at this speed.").arg(moves->size()),
                     search.cellOf(*search.exit())}}};
    }
    Playthrough play{defaultStart(level)};
    for (const Move move : *moves) {
        play.inputs.append(inputFor(move, running), stepTicks);
    }
    if (moves->empty()) {
        play.inputs.append({});
    }
    return {.solution = std::move(play)};
}

} // namespace cellblock::maze
