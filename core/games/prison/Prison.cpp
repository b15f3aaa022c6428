#include "games/prison/Prison.h"

#include "games/Common.h"
#include "games/Medals.h"
#include "games/prison/PrisonSimulation.h"
#include "games/prison/Tiles.h"
#include "games/prison/Validators.h"
#include "games/prison/display/Overlays.h"
#include "games/prison/proof/HeatMaps.h"
#include "games/prison/proof/Solver.h"

namespace cellblock::prison {
namespace {

Level newLevel(QSize size) {
    Level level = Level::blank(game(), size);
    const QRect room = wallIn(level, wallTile);
    const int inset = room.width() > 3 && room.height() > 3 ? 1 : 0;
    level.entities.add({&playerType, {room.left() + inset, room.top() + inset}});
    level.entities.add({&exitType, {room.right() - inset, room.bottom() - inset}});
    return level;
}

} // namespace

const Game& game() {
    static const Game description{
        .key = "prison",
        .name = Phrase::tr("Prison"),
        .pitch = Phrase::tr("Learn the patrols, take what you need and slip out unseen."),
        .controls = {ControlHint::directions(Phrase::tr("move")),
                     {{Button::Run}, Phrase::tr("run")},
                     {{Button::Action}, Phrase::tr("throw a stone"), Phrase::tr("click")}},
        .wonTitle = Phrase::tr("Escaped!"),
        .lostTitle = Phrase::tr("Caught!"),
        .layers = {tileSet()},
        .entityTypes = {&playerType, &exitType, &guardType, &cameraType, &keyType, &doorType, &switchType, &toolType,
                        &documentType, &stoneType, &common::signType, &common::propType},
        .rules = {&property::playerSpeed, &property::alertRise, &property::alertFall, &property::turnRate,
                  &property::hearing, &property::callRadius, &property::searchTime, &property::alarmLoses},
        .framing = {.rows = 17},
        .pointer = PointerUse::Aims,
        .overlays = overlays(),
        .heatMaps = heatMaps(),
        .agents = Phrase::tr("Guards"),
        .defaultSize = {24, 16},
        .newLevel = newLevel,
        .start = makeSimulation<PrisonSimulation>,
        .whyUnplayable = whyNoStart<placement>,
        .medals = {{.key = "unseen",
                    .label = Phrase::tr("Unseen"),
                    .goal = Phrase::tr("Escape without being seen"),
                    .art = {"medals/unseen"},
                    .isOffered = hasAny<guardType, cameraType>,
                    .isEarned = [](const Level&, const Simulation& won) { return countsNo(won, "seenTicks"); }}},
        .validators = validators(),
        .solve = solve,
    };
    return description;
}

} // namespace cellblock::prison
