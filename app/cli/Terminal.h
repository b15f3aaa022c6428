#pragma once

#include <QStringList>

#include <cstdio>

/// What a command line needs that differs between Windows and other systems.
namespace cellblock::cli {

/// With wildcards expanded, which on Windows is left to the program.
QStringList programArguments();

/// Writes to standard output or standard error. A file or pipe gets UTF-8.
void write(std::FILE* stream, const QString& text);

/// Whether a person reads it, on a screen that obeys escape sequences.
bool isTerminal(std::FILE* stream);

} // namespace cellblock::cli
