#include "games/platformer/Platformer.h"

#include "games/Common.h"
#include "games/Medals.h"
#include "games/platformer/PlatformerBot.h"
#include "games/platformer/PlatformerSimulation.h"
#include "games/platformer/Solver.h"

namespace cellblock::platformer {
namespace {

Level newLevel(QSize size) {
    Level level = Level::blank(game(), size);
    const int floor = size.height() - (size.height() > 5 ? 2 : 1);
    if (floor > 0) {
        level.layers.first().fill({0, floor, size.width(), 2}, groundTile);
    }
    const int y = std::max(0, floor - 1);
    const int inset = size.width() > 4 ? 1 : 0;
    level.entities.add({&playerType, {inset, y}});
    level.entities.add({&exitType, {size.width() - 1 - inset, y}});
    return level;
}

void findDeadlyCheckpoints(const Level& level, Problems& problems) {
    for (const Entity& entity : level.entities) {
        if (entity.is(checkpointType) && level.tiles().at(entity.cell) == spikesTile) {
            problems.push_back({Severity::Warning, "checkpoint-on-spikes",
                                Text::tr("%1 would put the player back on spikes.").arg(entity.displayName()),
                                entity.cell, moveOutOfWall({entity.id}, U"#^")});
        }
    }
}

} // namespace

const Game& game() {
    static const Game description{
        .key = "platformer",
        .name = Phrase::tr("Platformer"),
        .pitch = Phrase::tr("Run, jump and ride your way past pits, spikes and saws."),
        .controls = {{{Button::Left, Button::Right}, Phrase::tr("run")},
                     {{Button::Action, Button::Up}, Phrase::tr("jump (hold to go higher)")}},
        .wonTitle = Phrase::tr("Made it!"),
        .lostTitle = Phrase::tr("Game over"),
        .layers = {tileSet()},
        .entityTypes = {&playerType, &exitType, &coinType, &checkpointType, &springType, &platformType, &sawType,
                        &common::signType, &common::propType},
        .rules = {&property::jumpHeight, &property::jumpTime, &property::runSpeed, &property::pits},
        .framing = {.rows = 16},
        .overlays =
            {{"arcs", Phrase::tr("Jump arcs"),
              Phrase::tr(
                  "The real jumps from the ledge under the pointer, or under the player in play. Red ones kill."),
              true},
             {"plan", Phrase::tr("Bot's plan"), Phrase::tr("The way that the bot means to take to the exit.")},
             {"boxes", Phrase::tr("Collision boxes"),
              Phrase::tr("What the player, the hazards and the items collide as.")}},
        .defaultSize = {48, 16},
        .newLevel = newLevel,
        .start = makeSimulation<PlatformerSimulation>,
        .whyUnplayable = whyNoStart<placement>,
        .bots = {{"planner", Phrase::tr("Planner"), makeBot<PlatformerBot>}},
        .autoplay =
            {.metrics = {{.key = "coins", .label = Phrase::tr("Coins"), .overTime = true, .meanKey = "meanCoins"}},
             .heatEvent = &event::jumped,
             .heatLabel = Phrase::tr("Where the bot jumps"),
             .longestGame = 10 * 60 * ticksPerSecond},
        .medals = {coinsMedal<coinType>(),
                   {.key = "flawless",
                    .label = Phrase::tr("Flawless"),
                    .goal = Phrase::tr("Finish without dying"),
                    .art = {"medals/flawless"},
                    .isEarned = [](const Level&, const Simulation& won) { return countsNo(won, "deaths"); }}},
        .validators = {findMisplaced<placement>, findBlankSigns, findDeadlyCheckpoints},
        .solve = solve,
    };
    return description;
}

} // namespace cellblock::platformer
