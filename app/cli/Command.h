#pragma once

#include "base/Result.h"
#include "base/Text.h"
#include "cli/Application.h"
#include "cli/Console.h"
#include "model/Level.h"
#include "model/Properties.h"

#include <QCommandLineParser>

#include <span>
#include <vector>

namespace cellblock::cli {

/// Of several, the highest is the program's.
enum class ExitStatus {
    Success = 0,
    Negative = 1, ///< A level is not shown winnable or has an error, or a replay does not win.
    Unusable = 2, ///< A file cannot be read or written, or the call is wrong.
};

/// One `--name` or `--name VALUE`.
struct Flag {
    const char* name;
    Phrase help;
    const char* valueName = nullptr; ///< Null for a switch.
    std::span<const Option> choices;
};

/// What a command was called with. The number of operands has been checked.
struct Call {
    Application& application;
    const QCommandLineParser& parser;
    QStringList operands;

    bool has(const Flag& flag) const { return parser.isSet(QLatin1String(flag.name)); }
    QString value(const Flag& flag) const { return parser.value(QLatin1String(flag.name)); }
    Result<qint64> integer(const Flag& flag, qint64 min, qint64 max, qint64 fallback) const;
};

/// Describes a command to the dispatcher and to `--help`.
struct Command {
    const char* name;
    QStringList operands; ///< Their names. A last one that ends in "..." stands for one or more.
    Phrase summary;
    Phrase details;
    std::vector<Flag> flags;
    ExitStatus (*run)(const Call&) = nullptr;
};

constexpr Flag jsonFlag{"json", Phrase::tr("Print one JSON object per level per line.")};

/// Prints why the command cannot go on.
inline ExitStatus refuse(const QString& message) {
    printError(message);
    return ExitStatus::Unusable;
}

/// For a command that takes one level, and no pack.
Result<Level> loadOneLevel(const QString& path);

/// If the level from `path` cannot be played, prints why and returns true.
bool reportUnplayable(const Level& level, const QString& path);

// Each has its own file, and a line in CommandLine.cpp.
Command autoplayCommand();
Command checkCommand();
Command convertCommand();
Command exportCommand();
Command generateCommand();
Command playCommand();
Command renderCommand();
Command replayCommand();

} // namespace cellblock::cli
