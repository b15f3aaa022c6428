#include "games/snake/Solver.h"

#include "games/snake/Bots.h"
#include "games/snake/Parts.h"
#include "grid/FloodFill.h"

#include <algorithm>

namespace cellblock::snake {
namespace {

/// In cells looked at and ticks played: enough to fill 30x30 with some to spare.
constexpr std::int64_t budget = 30'000'000;
constexpr int mostTries = 8;

/// The floor as seen from the start.
struct Survey {
    BitGrid sealed;

    /// How many cells of each colour of a chessboard can be reached.
    std::array<int, 2> colours{};

    Survey(const BitGrid& floor, Cell start) : sealed(floor) {
        floodFill(
            floor.size(), start, [&](Cell cell) { return sealed.test(cell); },
            [&](Span span) {
                for (int x = span.left; x <= span.right; ++x) {
                    sealed.set({x, span.y}, false);
                    ++colours[(x + span.y) % 2];
                }
            });
    }

    int reached() const { return colours[0] + colours[1]; }
};

void wallUp(Level& level, const BitGrid& cells) {
    forEachCell(level.tiles().rect(), [&](Cell cell) {
        if (cells.test(cell)) {
            level.layers.first().set(cell, wallTile);
        }
    });
}

/// The body is one path, which changes colour at every cell.
std::optional<Problem> whyTooLong(const Board& board, Cell start) {
    const Survey survey(board.floor, start);
    const int longest = std::min(survey.reached(), 2 * std::ranges::min(survey.colours) + 1);
    if (board.goal <= longest) {
        return std::nullopt;
    }
    const QString why = board.goal > survey.reached()
                            ? Text::tr("The snake must grow to %1 cells, but can reach only %2.")
                            : Text::tr("The snake must grow to %1 cells, but no more than %2 fit: its cells alternate "
                                       "like a chessboard's, and one colour runs out.");
    return Problem{Severity::Error, "no-room",
                   why.arg(board.goal).arg(board.goal > survey.reached() ? survey.reached() : longest), start};
}

Attempt shortfall(const SnakeSimulation& best, int tries) {
    const QString message = best.outcome() == Outcome::Lost
                                ? Text::tr("The bot reached a length of %1 out of %2 at best, and died here (tries: "
                                           "%3). It is sure to win when walls keep to a grid of 2x2 blocks.")
                                : Text::tr("The bot reached a length of %1 out of %2 before the check's budget ran out "
                                           "(tries: %3). A lower target length can be checked.");
    shape::Polyline body{.colour = 0xc0ff9a4d};
    for (const Cell cell : best.body()) {
        body.points.push_back(cell.centre());
    }
    return {.problems = {{Severity::Warning, "length-not-reached",
                          message.arg(best.length()).arg(best.board().goal).arg(tries), best.body().back()}},
            .marks = {std::move(body)}};
}

} // namespace

void findSealedFloor(const Level& level, Problems& problems) {
    const Result<Cell> start = placement.startCell(level);
    if (!start) {
        return;
    }
    const Survey survey(Board(level).floor, *start);
    if (const int count = countCells(survey.sealed); count > 0) {
        problems.push_back(
            {Severity::Warning, "sealed-floor",
             Text::tr("An apple may appear where the snake cannot get to it. Cells walled off: %1.").arg(count),
             nthCell(survey.sealed, 0),
             QuickFix{Text::tr("Fill them with wall"),
                      [cells = survey.sealed](Level& edited) { wallUp(edited, cells); }}});
    }
}

Attempt solve(const Level& level, const std::stop_token& stop) {
    const StartOptions options = defaultStart(level);
    const SnakeSimulation start(level, options);
    if (start.body().empty()) {
        return {};
    }
    if (const std::optional<Problem> problem = whyTooLong(start.board(), start.body().back())) {
        return {.impossible = true, .problems = {*problem}};
    }
    std::optional<SnakeSimulation> best;
    std::int64_t left = budget;
    int tries = 0;
    while (tries < mostTries && left > 0 && !stop.stop_requested()) {
        SnakeSimulation game = start;
        PerfectBot bot(level, {.seed = static_cast<std::uint32_t>(tries++)});
        InputLog inputs;
        for (GameEvents events; game.outcome() == Outcome::Unfinished && game.ticks() < InputLog::maxTicks;
             events.clear()) {
            const Input input = bot.decide(game);
            inputs.append(input);
            game.step(input, events);
            // Placing an apple reads the whole board, a word at a time.
            left -= 1 + std::ssize(events) * (game.board().floorCells / BitGrid::wordBits);
            if (bot.work() >= left || stop.stop_requested()) {
                break;
            }
        }
        if (game.outcome() == Outcome::Won) {
            return {Playthrough{options, std::move(inputs)}};
        }
        left -= bot.work();
        if (!best || game.length() > best->length()) {
            best.emplace(game);
        }
    }
    return best ? shortfall(*best, tries) : Attempt{};
}

} // namespace cellblock::snake
