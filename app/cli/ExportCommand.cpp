#include "cli/Command.h"
#include "export/GameExport.h"
#include "io/Files.h"
#include "model/Pack.h"

#include <QDir>

namespace cellblock::cli {
namespace {

constexpr Flag targetFlag{
    "target", Phrase::tr("linux or windows. The default is windows if OUT ends in .exe, or else this system."), "T"};
constexpr Flag titleFlag{"title", Phrase::tr("The game's title, in place of the pack's."), "TEXT"};
constexpr Flag iconFlag{"icon", Phrase::tr("A PNG or SVG picture, in place of the pack's icon."), "FILE"};

Result<Target> targetOf(const Call& call) {
    if (!call.has(targetFlag)) {
        return hasSuffix(call.operands[1], QLatin1String("exe")) ? Target::Windows : thisSystem;
    }
    const QString name = call.value(targetFlag).toLower();
    if (name != u"linux" && name != u"windows") {
        return Failure{Text::tr("--target must be linux or windows, not \"%1\".").arg(call.value(targetFlag))};
    }
    return name == u"linux" ? Target::Linux : Target::Windows;
}

Result<Draft> draftOf(const Call& call) {
    Result<Draft> draft = Draft::load(call.operands[0]);
    if (draft && !call.value(titleFlag).trimmed().isEmpty()) {
        draft->about.set(pack::title, call.value(titleFlag));
    }
    if (draft && call.has(iconFlag)) {
        draft->about.set(pack::icon, call.value(iconFlag));
    }
    return draft;
}

/// Lists each level that is in doubt or stops the export, as its verdict comes in.
ExitStatus listDoubts(const Draft& draft, const QFuture<Result<PreparedLevel>>& levels) {
    const int count = static_cast<int>(draft.levels.size());
    ExitStatus worst = ExitStatus::Success;
    for (int index = 0; index < count; ++index) {
        showProgress(Text::tr("Checking level %1 of %2").arg(index + 1).arg(count));
        if (const Result<PreparedLevel> level = levels.resultAt(index); !level) {
            worst = refuse(level.error());
        } else if (!level->doubt.isEmpty()) {
            printLine(Text::tr("%1: %2").arg(QDir::toNativeSeparators(draft.levels[index].path), level->doubt));
            worst = std::max(worst, ExitStatus::Negative);
        }
    }
    return worst;
}

ExitStatus runExport(const Call& call) {
    const QString& out = call.operands[1];
    const Result<Target> target = targetOf(call);
    const Result<Draft> draft = target ? draftOf(call) : target.failure();
    if (!draft) {
        return refuse(draft.error());
    }
    // An SVG icon may have text in it.
    call.application.needFonts();
    if (const Result<> possible = checkExport(*draft, *target, out); !possible) {
        return refuse(possible.error());
    }
    const QFuture<Result<PreparedLevel>> levels = prepareLevels(*draft);
    const ExitStatus status = listDoubts(*draft, levels);
    if (status == ExitStatus::Unusable) {
        return refuse(Text::tr("nothing was exported, because every level must be playable."));
    }
    if (const Result<> written = exportGame(*draft, levels.results(), *target, out); !written) {
        return refuse(written.error());
    }
    printLine(Text::tr("%1: exported for %2, levels: %3")
                  .arg(QDir::toNativeSeparators(out), nameOf(*target), QString::number(draft->levels.size())));
    return status;
}

} // namespace

Command exportCommand() {
    return {
        .name = "export",
        .operands = {"PACK", "OUT"},
        .summary = Phrase::tr("Makes a stand-alone game of a pack or a level."),
        .details = Phrase::tr(
            "OUT is one file, which runs where neither Cellblock nor Qt is installed.\n"
            "Levels that are not shown winnable are listed first. The game is still made, and the exit status is 1."),
        .flags = {targetFlag, titleFlag, iconFlag},
        .run = runExport};
}

} // namespace cellblock::cli
