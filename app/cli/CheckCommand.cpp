#include "cli/Command.h"
#include "games/Game.h"
#include "io/LevelFile.h"
#include "io/PackFile.h"
#include "io/ReplayFile.h"

#include <QDir>
#include <QElapsedTimer>
#include <QJsonArray>
#include <QtConcurrentMap>

namespace cellblock::cli {
namespace {

constexpr Flag replayFlag{"replay", Phrase::tr("Save the replay that wins. For one level only."), "OUT"};

/// What is kept of a level once it has been checked.
struct Checked {
    QString path;
    const Game* game = nullptr;
    QSize size;
    Report report;
    double solveMs = 0;
};

/// The file of every level, in order. A pack that cannot be read takes one place.
QList<Result<QString>> listLevels(const QStringList& files) {
    QList<Result<QString>> levels;
    for (const QString& file : files) {
        if (const Result<QStringList> paths = levelPathsIn(file)) {
            std::ranges::copy(*paths, std::back_inserter(levels));
        } else {
            levels << paths.failure();
        }
    }
    return levels;
}

Result<Checked> checkFile(const Result<QString>& path) {
    const Result<Level> level = path ? loadLevel(*path) : path.failure();
    if (!level) {
        return level.failure();
    }
    QElapsedTimer clock;
    clock.start();
    Report report = checkLevel(*level);
    const qint64 micros = clock.nsecsElapsed() / 1000;
    return Checked{*path, level->game, level->size(), std::move(report), static_cast<double>(micros) / 1000};
}

QJsonObject toJson(const Problem& problem) {
    QJsonObject object{{"severity", problem.severity == Severity::Error ? "error" : "warning"},
                       {"code", problem.code},
                       {"message", problem.message}};
    if (problem.place) {
        object.insert(u"x", problem.place->x);
        object.insert(u"y", problem.place->y);
    }
    return object;
}

QJsonObject toJson(const Checked& checked) {
    constexpr std::array verdictKeys{"winnable", "unwinnable", "unknown"};
    QJsonArray problems;
    for (const Problem& problem : checked.report.problems) {
        problems << toJson(problem);
    }
    return {{"file", checked.path},
            {"game", checked.game->key},
            {"width", checked.size.width()},
            {"height", checked.size.height()},
            {"verdict", verdictKeys.at(static_cast<std::size_t>(checked.report.verdict))},
            {"by", checked.report.witness ? QJsonValue(checked.report.by == Prover::Author ? "author" : "solver")
                                          : QJsonValue()},
            {"slackTicks", checked.report.slack ? QJsonValue(*checked.report.slack) : QJsonValue()},
            {"solveMs", checked.solveMs},
            {"problems", problems}};
}

/// Starts with the verdict's word, which scripts look for, in every language.
QString describe(const Report& report) {
    if (report.witness) {
        const QString won = (report.by == Prover::Author ? Text::tr("winnable: the author's kept solution won in %1 s")
                                                         : Text::tr("winnable: the solver won in %1 s"))
                                .arg(toSeconds(report.witness->play.inputs.length()), 0, 'f', 1);
        return report.slack ? Text::tr("%1, with %2 s of slack").arg(won).arg(toSeconds(*report.slack), 0, 'f', 1)
                            : won;
    }
    return report.verdict == Verdict::Unwinnable ? QStringLiteral("unwinnable")
                                                 : Text::tr("unknown: not shown winnable");
}

QString describe(const Problem& problem) {
    const QString severity = problem.severity == Severity::Error ? QStringLiteral("error") : QStringLiteral("warning");
    const QString head = problem.place ? Text::tr("%1 at %2").arg(severity, Text::place(*problem.place)) : severity;
    return QStringLiteral("  %1: %2 [%3]").arg(head, problem.message, QLatin1String(problem.code));
}

QString toText(const Checked& checked) {
    QStringList lines{QStringLiteral("%1: %2").arg(QDir::toNativeSeparators(checked.path), describe(checked.report))};
    for (const Problem& problem : checked.report.problems) {
        lines << describe(problem);
    }
    return lines.join(u'\n');
}

ExitStatus present(const Result<Checked>& checked, const Call& call) {
    if (!checked) {
        return refuse(checked.error());
    }
    if (call.has(jsonFlag)) {
        printJson(toJson(*checked));
    } else {
        printLine(toText(*checked));
    }
    const Report& report = checked->report;
    if (call.has(replayFlag)) {
        if (!report.witness) {
            printError(Text::tr("no replay was saved, because the level was not shown winnable."));
        } else if (const Result<> saved = saveReplay(*report.witness, call.value(replayFlag)); !saved) {
            return refuse(saved.error());
        }
    }
    return report.verdict == Verdict::Winnable && !report.hasErrors() ? ExitStatus::Success : ExitStatus::Negative;
}

ExitStatus runCheck(const Call& call) {
    const QList<Result<QString>> levels = listLevels(call.operands);
    const int count = static_cast<int>(levels.size());
    if (call.has(replayFlag)) {
        const QString out = call.value(replayFlag);
        // Forgetting OUT must not cost the level that follows the option.
        if (hasSuffix(out, levelSuffix) || hasSuffix(out, packSuffix) ||
            QFileInfo(out) == QFileInfo(call.operands.first())) {
            return refuse(
                Text::tr("--replay takes the replay file to write, but \"%1\" is a level or a pack.").arg(out));
        }
        if (count > 1) {
            return refuse(Text::tr("--replay saves one replay, but there are %1 levels.").arg(count));
        }
    }
    const QFuture<Result<Checked>> results = QtConcurrent::mapped(levels, checkFile);
    ExitStatus worst = ExitStatus::Success;
    int passed = 0;
    for (int index = 0; index < count; ++index) {
        showProgress(Text::tr("Checking level %1 of %2").arg(index + 1).arg(count));
        const ExitStatus status = present(results.resultAt(index), call);
        passed += status == ExitStatus::Success ? 1 : 0;
        worst = std::max(worst, status);
    }
    if (count > 1 && !call.has(jsonFlag)) {
        printLine(Text::tr("Winnable and free of errors: %1 of %2").arg(passed).arg(count));
    }
    return worst;
}

} // namespace

Command checkCommand() {
    return {.name = "check",
            .operands = {"FILE..."},
            .summary = Phrase::tr("Validates and solves levels or packs."),
            .details = Phrase::tr("Prints each level's verdict (winnable, unwinnable or unknown) and its problems.\n"
                                  "Succeeds when every level is winnable and has no error."),
            .flags = {jsonFlag, replayFlag},
            .run = runCheck};
}

} // namespace cellblock::cli
