#pragma once

#include <QJsonObject>
#include <QString>

/// All that the commands print. Results go to standard output, and everything else to standard error.
namespace cellblock::cli {

void printLine(const QString& text);

/// On one line.
void printJson(const QJsonObject& object);

/// The message after the program's name, as `printError` prints it.
QString errorLine(const QString& message);
void printError(const QString& message);

/// Says on a terminal what is being worked on, until anything else is printed. Silent when redirected.
void showProgress(const QString& text);
void clearProgress();

} // namespace cellblock::cli
