#include "cli/Command.h"
#include "io/LevelFile.h"
#include "io/PackFile.h"
#include "io/SaveFile.h"
#include "play/campaign/CampaignScreen.h"
#include "scene/Theme.h"

namespace cellblock::cli {
namespace {

/// Reads what would be played first, so that a bad file is reported as such where there is no display too.
Result<Level> loadFirstLevel(const QString& path) {
    if (hasSuffix(path, saveSuffix)) {
        const Result<SavedGame> saved = loadSavedGame(path);
        return saved ? Result<Level>(saved->level) : saved.failure();
    }
    const Result<QStringList> paths = levelPathsIn(path);
    return paths ? loadLevel(paths->first()) : paths.failure();
}

ExitStatus runPlay(const Call& call) {
    const QString& path = call.operands.first();
    if (const Result<Level> first = loadFirstLevel(path); !first) {
        return refuse(first.error());
    }
    call.application.needDisplay();
    applyTheme(Theme::Dark);
    CampaignScreen player;
    if (const Result<> opened = player.open(path); !opened) {
        printError(opened.error());
        return ExitStatus::Negative;
    }
    player.showAsWindow();
    QCoreApplication::exec();
    return ExitStatus::Success;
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
