#include "cli/Console.h"

#include "io/JsonWriter.h"

#include <QTextStream>

#include <unistd.h>

namespace cellblock::cli {
namespace {

QString shownProgress;

} // namespace

void printLine(const QString& text) {
    clearProgress();
    QTextStream(stdout) << text << '\n';
}

void printJson(const QJsonObject& object) {
    printLine(QString::fromUtf8(json::value(object)));
}

void printError(const QString& message) {
    clearProgress();
    QTextStream(stderr) << "cellblock: " << message << '\n';
}

void showProgress(const QString& text) {
    static const bool onTerminal = isatty(STDERR_FILENO) != 0;
    if (onTerminal && text != shownProgress) {
        QTextStream(stderr) << "\r\033[K" << text;
        shownProgress = text;
    }
}

void clearProgress() {
    showProgress({});
}

} // namespace cellblock::cli
