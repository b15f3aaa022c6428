#include "cli/Command.h"
#include "games/Game.h"
#include "io/Files.h"
#include "scene/Picture.h"
#include "scene/PictureFile.h"

namespace cellblock::cli {
namespace {

constexpr Flag timeFlag{"time", Phrase::tr("Let the level run this long first, with nobody playing."), "SECONDS"};
constexpr Flag debugFlag{"debug", Phrase::tr("Draw the game's overlays: cones, rays, paths, collision boxes.")};

Result<Ticks> parseTime(const QString& text) {
    constexpr double longestSeconds = toSeconds(InputLog::maxTicks);
    bool valid = false;
    const double seconds = text.toDouble(&valid);
    if (valid && seconds >= 0 && seconds <= longestSeconds) {
        return toTicks(seconds);
    }
    return Failure{
        Text::tr("--time must be a number of seconds from 0 to %1, not \"%2\".").arg(longestSeconds).arg(text)};
}

std::unique_ptr<Simulation> runFor(const Level& level, Ticks duration) {
    StartOptions start = defaultStart(level);
    // A player who stands still would soon lose, and the picture would be of that moment instead.
    start.withoutPlayer = duration > 0;
    std::unique_ptr<Simulation> simulation = level.game->start(level, start);
    GameEvents events;
    while (simulation->ticks() < duration && simulation->outcome() == Outcome::Unfinished) {
        if (simulation->ticks() % (60 * ticksPerSecond) == 0) {
            showProgress(Text::tr("Running the level: %1%").arg(100 * simulation->ticks() / duration));
        }
        events.clear();
        simulation->step({}, events);
    }
    return simulation;
}

ExitStatus runRender(const Call& call) {
    const QString& out = call.operands[1];
    if (!hasSuffix(out, pictureSuffix)) {
        return refuse(failureIn(out, Text::tr("the picture's name must end in .png")).message);
    }
    const Result<Ticks> duration = call.has(timeFlag) ? parseTime(call.value(timeFlag)) : 0;
    if (!duration) {
        return refuse(duration.error());
    }
    const Result<Level> level = loadOneLevel(call.operands[0]);
    if (!level) {
        return refuse(level.error());
    }
    const std::unique_ptr<Simulation> simulation = runFor(*level, *duration);
    showProgress(Text::tr("Drawing"));
    call.application.needFonts();
    Atlas atlas;
    const OverlaySet overlays = call.has(debugFlag) ? OverlaySet().set() : OverlaySet();
    const Result<> saved =
        savePng(renderPicture(atlas, *level, *simulation, largestPicture, largestCellPixels, overlays), out);
    return saved ? ExitStatus::Success : refuse(saved.error());
}

} // namespace

Command renderCommand() {
    return {.name = "render",
            .operands = {"LEVEL", "OUT.png"},
            .summary = Phrase::tr("Draws a level as a picture."),
            .details = Phrase::tr("Cells are 48 pixels wide, or less to keep the picture within 4096x4096."),
            .flags = {timeFlag, debugFlag},
            .run = runRender};
}

} // namespace cellblock::cli
