#include "games/bricks/Bricks.h"

#include "games/Common.h"
#include "games/Medals.h"
#include "games/bricks/BricksBot.h"
#include "games/bricks/BricksProperties.h"
#include "games/bricks/BricksSimulation.h"
#include "games/bricks/Events.h"
#include "games/bricks/LBreakout.h"
#include "games/bricks/Solver.h"

namespace cellblock::bricks {
namespace {

/// A few rows of colour, so that a new level can be played at once.
Level newLevel(QSize size) {
    Level level = Level::blank(game(), size);
    const int margin = size.width() > 2 ? 1 : 0;
    int y = size.height() > 5 ? 2 : 0;
    for (const Tile tile : std::u32string_view(U"deh")) {
        level.layers.first().fill({margin, y++, size.width() - 2 * margin, 1}, tile);
    }
    return level;
}

QRectF field(const Level& level) {
    return Field(level.size()).rect();
}

std::vector<HudItem> tally(const Level& level) {
    const BrickCount count = countBricks(level.tiles());
    return {{Phrase::tr("Bricks"), {}, count.breakable}, {Phrase::tr("Points"), {}, count.points}};
}

void warnOfNoBricks(const Level& level, Problems& problems) {
    if (countBricks(level.tiles()).breakable == 0) {
        problems.push_back(
            {Severity::Warning, "no-bricks", Text::tr("There is no breakable brick, so the level is won at once.")});
    }
}

} // namespace

const Game& game() {
    static const Game description{
        .key = "bricks",
        .name = Phrase::tr("Bricks"),
        .pitch = Phrase::tr("Keep the ball up, catch what falls and break every brick."),
        .controls = {{{Button::Left, Button::Right}, Phrase::tr("move"), Phrase::tr("mouse")},
                     {{Button::Action}, Phrase::tr("launch, fire"), Phrase::tr("click")}},
        .wonTitle = Phrase::tr("Cleared!"),
        .lostTitle = Phrase::tr("Game over"),
        .layers = {tileSet(), bonusSet()},
        .rules = {&property::balls, &property::ballSpeed, &property::paddleWidth, &property::paddleSpeed,
                  &property::randomBounce},
        .framing = {.cellAspect = 0.5, .field = field},
        .pointer = PointerUse::Steers,
        .arcade = true,
        .overlays = {{"path", Phrase::tr("Ball path"),
                      Phrase::tr("Where the bot expects the ball to go, and the shot that it has chosen.")},
                     {"boxes", Phrase::tr("Collision boxes"),
                      Phrase::tr("What the balls, the paddle and the bonuses collide as.")}},
        .defaultSize = {14, 18},
        .newLevel = newLevel,
        .start = makeSimulation<BricksSimulation>,
        .whyUnplayable = [](const Level&, const StartOptions&) { return QString(); },
        .tally = tally,
        .bots = {{"aiming", Phrase::tr("Aiming"), makeBot<BricksBot>, true}},
        .autoplay = {.metrics = {{.key = "ballsLost", .label = Phrase::tr("Balls lost"), .meanKey = "meanBallsLost"},
                                 {.key = "bricksLeft", .label = Phrase::tr("Bricks left"), .overTime = true}},
                     .heatEvent = &event::brickDestroyed,
                     .heatLabel = Phrase::tr("Bricks that go last")},
        .importers = {{"lbreakout", Phrase::tr("LBreakout Level Set"), readLBreakout}},
        .medals = {{.key = "flawless",
                    .label = Phrase::tr("Flawless"),
                    .goal = Phrase::tr("Lose no ball"),
                    .art = {"medals/flawless"},
                    .isEarned = [](const Level&, const Simulation& won) { return countsNo(won, "ballsLost"); }}},
        .lossesScore = true,
        .validators = {warnOfNoBricks},
        .solve = solve,
    };
    return description;
}

} // namespace cellblock::bricks
