#include "cli/Command.h"
#include "io/LevelFile.h"
#include "io/PackFile.h"
#include "io/SaveFile.h"
#include "play/campaign/CampaignScreen.h"
#include "scene/Theme.h"

#include <functional>

namespace cellblock::cli {
namespace {

/// Each kind of file is read before this, so that a bad one is reported as such where there is no display too.
ExitStatus showWindow(const Call& call, const std::function<Result<>(CampaignScreen&)>& begin) {
    call.application.needDisplay();
    applyTheme(Theme::Dark);
    CampaignScreen screen;
    if (const Result<> begun = begin(screen); !begun) {
        return refuse(begun.error());
    }
    screen.showAsWindow();
    QCoreApplication::exec();
    return ExitStatus::Success;
}

ExitStatus playSavedGame(const Call& call, const QString& path) {
    const Result<SavedGame> saved = loadSavedGame(path);
    if (!saved) {
        return refuse(saved.error());
    }
    return showWindow(call, [&](CampaignScreen& screen) {
        screen.resume(*saved);
        return Result<>();
    });
}

ExitStatus playPack(const Call& call, const QString& path) {
    if (const Result<QStringList> levels = levelPathsIn(path); !levels) {
        return refuse(levels.error());
    }
    return showWindow(call, [&](CampaignScreen& screen) { return screen.open(path); });
}

ExitStatus playLevel(const Call& call, const QString& path) {
    const Result<Level> level = loadLevel(path);
    if (!level) {
        return refuse(level.error());
    }
    if (reportUnplayable(*level, path)) {
        return ExitStatus::Negative;
    }
    return showWindow(call, [&](CampaignScreen& screen) { return screen.openLevel(*level, path); });
}

ExitStatus runPlay(const Call& call) {
    const QString& path = call.operands.first();
    if (hasSuffix(path, saveSuffix)) {
        return playSavedGame(call, path);
    }
    return hasSuffix(path, packSuffix) ? playPack(call, path) : playLevel(call, path);
}

} // namespace

Command playCommand() {
    return {.name = "play",
            .operands = {"FILE"},
            .summary = Phrase::tr("Plays a level, a pack or a saved game."),
            .details = Phrase::tr(
                "A pack opens at its menu, and its levels follow one another. The window lists the controls."),
            .run = runPlay};
}

} // namespace cellblock::cli
