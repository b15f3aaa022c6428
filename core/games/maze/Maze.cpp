#include "games/maze/Maze.h"

#include "games/Common.h"
#include "games/Medals.h"
#include "games/maze/Generator.h"
#include "games/maze/MazeSimulation.h"
#include "games/maze/Picture.h"
#include "games/maze/Solver.h"
#include "games/maze/Walker.h"

namespace cellblock::maze {
namespace {

/// An empty garden to draw in, hedged if there is room for that.
Level newLevel(QSize size) {
    Level level = Level::blank(game(), size);
    const QRect garden = wallIn(level, wallTile);
    level.entities.add({&playerType, {garden.left(), garden.top()}});
    level.entities.add({&exitType, {garden.right(), garden.bottom()}});
    return level;
}

} // namespace

const Game& game() {
    static const Game description{
        .key = "maze",
        .name = Phrase::tr("Maze"),
        .pitch = Phrase::tr("Find the way through the hedges, and the big coin hidden among them."),
        .controls = {ControlHint::directions(Phrase::tr("move")),
                     {{Button::Run}, Phrase::tr("run")},
                     {{Button::Action}, Phrase::tr("axe")},
                     {{Button::Change}, Phrase::tr("character")}},
        .wonTitle = Phrase::tr("Out at last!"),
        .lostTitle = Phrase::tr("Lost!"),
        .layers = {tileSet()},
        .entityTypes = {&playerType, &exitType, &coinType, &bigCoinType, &axeType, &common::signType,
                        &common::propType},
        .rules = {&property::speed, &property::character, &property::fog},
        .framing = {.rows = 17, .field = fieldOf},
        .overlays = {{"search", Phrase::tr("Search"),
                      Phrase::tr(
                          "The auto-walk's search as it spreads, from blue to red, and the route that it finds.")}},
        .defaultSize = {31, 21},
        .newLevel = newLevel,
        .start = makeSimulation<MazeSimulation>,
        .whyUnplayable = whyNoStart<placement>,
        .bots = {{"walker", Phrase::tr("Auto-walk"), makeWalker}},
        .autoplay = {.metrics = {{"steps", Phrase::tr("Steps"), false, "meanSteps"},
                                 {"coins", Phrase::tr("Coins"), true}},
                     .heatEvent = &event::stepped,
                     .heatLabel = Phrase::tr("When walked"),
                     .longestGame = InputLog::maxTicks},
        .generator = generator(),
        .medals = {coinsMedal<coinType, bigCoinType>()},
        .validators = {findMisplaced<placement>, findBlankSigns},
        .solve = solve,
    };
    return description;
}

} // namespace cellblock::maze
