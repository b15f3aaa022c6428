#pragma once

#include "base/Result.h"
#include "model/Level.h"

#include <QFuture>

#include <optional>
#include <stop_token>

/// Making a stand-alone game, for the command and the dialog alike.
namespace cellblock {

enum class Target { Linux, Windows };

#ifdef Q_OS_WIN
constexpr Target thisSystem = Target::Windows;
#else
constexpr Target thisSystem = Target::Linux;
#endif

QString nameOf(Target target);

struct DraftLevel {
    QString path;               ///< Empty for a level that has no file yet.
    std::optional<Level> shown; ///< Stands in for the file, when the editor has that open.
};

/// What is to be exported.
struct Draft {
    QString path;     ///< Of the pack, or of the only level.
    Properties about; ///< `packProperties`. It has a title, and the icon's path is one that can be opened.
    QList<DraftLevel> levels;

    /// Of a pack or a level file.
    static Result<Draft> load(const QString& path);
    static Draft of(const QString& path, const Level& level, const QString& untitled);
};

/// A level that is ready to go into a game.
struct PreparedLevel {
    QByteArray bytes;
    QString title;
    QString doubt; ///< Its verdict and first problem. Empty if it is winnable and has no error.
};

/// Reads and checks each level, on all cores. One that cannot be read or played is a failure.
QFuture<Result<PreparedLevel>> prepareLevels(const Draft& draft, const std::stop_token& stop = {});

/// Fails if that player or its licences are not installed.
Result<> checkPlayer(Target target);

/// Finds what would stop `exportGame` apart from the levels, so that nobody waits for their verdicts in vain.
Result<> checkExport(const Draft& draft, Target target, const QString& out);

/// Atomic.
Result<> exportGame(const Draft& draft, const QList<Result<PreparedLevel>>& levels, Target target, const QString& out);

} // namespace cellblock
