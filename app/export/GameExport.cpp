#include "export/GameExport.h"

#include "analysis/Check.h"
#include "export/GameIcon.h"
#include "games/Game.h"
#include "io/GameFile.h"
#include "io/LevelFile.h"
#include "io/PackFile.h"
#include "model/CommonProperties.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QDir>
#include <QtConcurrentMap>

namespace cellblock {
namespace {

QString besidePlayers(const QString& name) {
    const QString installed = QCoreApplication::applicationDirPath() + QStringLiteral("/../lib/cellblock");
    return QDir::cleanPath(QDir(qEnvironmentVariable("CELLBLOCK_PLAYERS", installed)).filePath(name));
}

QString playerPath(Target target) {
    return besidePlayers(target == Target::Windows ? QStringLiteral("cellblock-player.exe")
                                                   : QStringLiteral("cellblock-player"));
}

QString licencesPath(Target target) {
    return besidePlayers(target == Target::Windows ? QStringLiteral("licences/windows.txt")
                                                   : QStringLiteral("licences/linux.txt"));
}

QString doubtAbout(const Report& report) {
    if (report.verdict == Verdict::Winnable && !report.hasErrors()) {
        return {};
    }
    const QString verdict = report.verdict == Verdict::Winnable     ? Text::tr("winnable, but has an error")
                            : report.verdict == Verdict::Unwinnable ? Text::tr("cannot be won")
                                                                    : Text::tr("not shown winnable");
    const QString cause = report.verdict == Verdict::Winnable ? report.problems.front().message : report.cause;
    return cause.isEmpty() ? verdict : Text::tr("%1: %2").arg(verdict, cause);
}

Result<PreparedLevel> prepare(const DraftLevel& source, const QString& untitled, const std::stop_token& stop) {
    Result<Level> level = source.shown ? *source.shown : loadLevel(source.path);
    if (!level) {
        return level.failure();
    }
    const QString title = level->titleOr(source.path.isEmpty() ? untitled : QFileInfo(source.path).completeBaseName());
    const QString name = source.path.isEmpty() ? title : source.path;
    if (const QString reason = level->game->whyUnplayable(*level, defaultStart(*level)); !reason.isEmpty()) {
        return failureIn(name, reason);
    }
    const QString doubt = doubtAbout(checkLevel(*level, stop));
    // The file's name, which stands for a missing title, does not go into the game.
    level->about.set(common::title, title);
    level->solution.reset();
    const Result<QByteArray> bytes = serialiseLevel(*level);
    if (!bytes) {
        return failureIn(name, bytes.error());
    }
    return PreparedLevel{*bytes, title, doubt};
}

bool isInput(const QString& out, const Draft& draft, Target target) {
    QStringList inputs{draft.path, draft.about.get(pack::icon), playerPath(target), licencesPath(target),
                       QCoreApplication::applicationFilePath()};
    for (const DraftLevel& level : draft.levels) {
        inputs << level.path;
    }
    const QFileInfo file(out);
    return file.exists() && std::ranges::any_of(inputs, [&](const QString& input) { return QFileInfo(input) == file; });
}

Result<QByteArray> gameData(const Draft& draft, const QList<Result<PreparedLevel>>& levels, const QImage& icon,
                            Target target) {
    const Result<QByteArray> licences = readFile(licencesPath(target), 20 * megabyte);
    if (!licences) {
        return licences.failure();
    }
    ExportedGame game{.about = draft.about, .licences = QString::fromUtf8(*licences)};
    // It is a path on the designer's machine.
    game.about.reset(pack::icon);
    QBuffer png(&game.icon);
    icon.save(&png, "PNG");
    for (const Result<PreparedLevel>& level : levels) {
        if (!level) {
            return level.failure();
        }
        game.levels << level->bytes;
    }
    return serialiseGame(game);
}

Result<> makeExecutable(const QString& path) {
    if (!QFile::setPermissions(path, QFile::permissions(path) | QFile::ExeOwner | QFile::ExeGroup | QFile::ExeOther)) {
        return failureIn(path, Text::tr("was written, but cannot be marked as a program"));
    }
    return {};
}

} // namespace

QString nameOf(Target target) {
    return target == Target::Windows ? QStringLiteral("Windows") : QStringLiteral("Linux");
}

Result<Draft> Draft::load(const QString& path) {
    const QFileInfo file(path);
    if (!hasSuffix(path, packSuffix)) {
        const Result<Level> level = loadLevel(path);
        if (!level) {
            return level.failure();
        }
        return of(path, *level, file.completeBaseName());
    }
    const Result<QStringList> paths = levelPathsIn(path);
    const Result<Pack> loaded = paths ? loadPack(path) : paths.failure();
    if (!loaded) {
        return loaded.failure();
    }
    Draft draft{.path = path, .about = loaded->about};
    if (draft.about.get(pack::title).trimmed().isEmpty()) {
        draft.about.set(pack::title, file.completeBaseName());
    }
    if (QString icon = draft.about.get(pack::icon); !icon.isEmpty()) {
        draft.about.set(pack::icon, QDir::cleanPath(file.dir().filePath(icon.replace(u'\\', u'/'))));
    }
    for (const QString& level : *paths) {
        draft.levels << DraftLevel{level};
    }
    return draft;
}

Draft Draft::of(const QString& path, const Level& level, const QString& untitled) {
    Draft draft{.path = path, .levels = {{path, level}}};
    draft.about.set(pack::title, level.titleOr(untitled));
    draft.about.set(pack::author, level.about.get(common::author));
    return draft;
}

QFuture<Result<PreparedLevel>> prepareLevels(const Draft& draft, const std::stop_token& stop) {
    const std::function<Result<PreparedLevel>(const DraftLevel&)> work =
        [stop, untitled = draft.about.get(pack::title)](const DraftLevel& level) {
            return prepare(level, untitled, stop);
        };
    return QtConcurrent::mapped(draft.levels, work);
}

Result<> checkPlayer(Target target) {
    for (const QString& needed : {playerPath(target), licencesPath(target)}) {
        if (!QFileInfo(needed).isFile()) {
            return Failure{Text::tr("The player for %1 is not installed: there is no %2")
                               .arg(nameOf(target), QDir::toNativeSeparators(needed))};
        }
    }
    return {};
}

Result<> checkExport(const Draft& draft, Target target, const QString& out) {
    if (const Result<> installed = checkPlayer(target); !installed) {
        return installed.failure();
    }
    if (hasSuffix(out, levelSuffix) || hasSuffix(out, packSuffix) || isInput(out, draft, target)) {
        return failureIn(out,
                         Text::tr("a game cannot take the place of a level, a pack or a file that it is made from"));
    }
    if (QFileInfo(out).isDir()) {
        return failureIn(out, Text::tr("this is a folder, not a file"));
    }
    if (!QFileInfo(out).dir().exists()) {
        return failureIn(out, Text::tr("its folder does not exist"));
    }
    const Result<QImage> icon = loadGameIcon(draft.about.get(pack::icon));
    return icon ? Result<>() : icon.failure();
}

Result<> exportGame(const Draft& draft, const QList<Result<PreparedLevel>>& levels, Target target, const QString& out) {
    const Result<> possible = checkExport(draft, target, out);
    const Result<QImage> icon = possible ? loadGameIcon(draft.about.get(pack::icon)) : possible.failure();
    const Result<QByteArray> game = icon ? gameData(draft, levels, *icon, target) : icon.failure();
    Result<QByteArray> program = game ? readFile(playerPath(target), maxPlayerBytes) : game.failure();
    if (!program) {
        return program.failure();
    }
    if (target == Target::Windows && !setWindowsIcon(*program, *icon)) {
        return failureIn(playerPath(target), Text::tr("this is not Cellblock's player for Windows"));
    }
    const Result<> written = writeFile(out, program->append(*game));
    // Windows has no such mark to set.
    return written && thisSystem == Target::Linux ? makeExecutable(out) : written;
}

} // namespace cellblock
