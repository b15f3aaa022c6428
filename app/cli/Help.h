#pragma once

#include "cli/Command.h"

namespace cellblock::cli {

constexpr Flag helpFlag{"help", Phrase::tr("Show this help.")};
constexpr Flag versionFlag{"version", Phrase::tr("Show the version.")};

/// How the command is called, on one line.
QString usageOf(const Command& command);

QString helpFor(const Command& command);
QString programHelp(const std::vector<Command>& commands);

} // namespace cellblock::cli
