#include "games/snake/Snake.h"

#include "games/Common.h"
#include "games/snake/Bots.h"
#include "games/snake/Parts.h"
#include "games/snake/Solver.h"

namespace cellblock::snake {
namespace {

constexpr Metric apples{.key = "apples", .label = Phrase::tr("Apples")};
constexpr Metric movesPerApple{.key = "movesPerApple", .label = Phrase::tr("Moves per apple"), .overTime = true};

Level newLevel(QSize size) {
    Level level = Level::blank(game(), size);
    level.entities.add({&playerType, {size.width() / 2, size.height() / 2}});
    return level;
}

std::vector<HudItem> tally(const Level& level) {
    const Board board(level);
    return {{Phrase::tr("Grass"), {}, board.floorCells}, {Phrase::tr("Length to win"), {}, board.goal}};
}

} // namespace

const Game& game() {
    static const Game description{
        .key = "snake",
        .name = Phrase::tr("Snake"),
        .pitch = Phrase::tr("Eat, grow and stay out of your own way, or watch a bot fill the board."),
        .controls = {ControlHint::directions(Phrase::tr("start and turn"))},
        .wonTitle = Phrase::tr("Fully grown!"),
        .lostTitle = Phrase::tr("Game over"),
        .layers = {tileSet()},
        .entityTypes = {&playerType},
        .rules = {&property::speed, &property::targetLength, &property::solidTail},
        .spacePauses = true,
        .overlays =
            {{"plan", Phrase::tr("Bot's plan"),
              Phrase::tr(
                  "The path that the bot means to take. It is dashed while the bot plans afresh at each move.")}},
        .defaultSize = {24, 16},
        .newLevel = newLevel,
        .start = makeSimulation<SnakeSimulation>,
        .whyUnplayable = whyNoStart<placement>,
        .tally = tally,
        .bots = {{"perfect", Phrase::tr("Perfect"), makeBot<PerfectBot>},
                 {"astar", Phrase::tr("A*"), makeBot<AStarBot>}},
        .autoplay = {.metrics = {{.key = "steps", .label = Phrase::tr("Moves"), .meanKey = "meanSteps"},
                                 {.key = "length", .label = Phrase::tr("Length"), .meanKey = "meanLength"},
                                 movesPerApple},
                     .heatEvent = &event::ate,
                     .heatLabel = Phrase::tr("The last apples"),
                     .longestGame = InputLog::maxTicks},
        .livePlot = LivePlot{apples, movesPerApple},
        .lossesScore = true,
        .validators = {findMisplaced<placement>, findSealedFloor},
        .solve = solve,
    };
    return description;
}

} // namespace cellblock::snake
