#include "cli/Console.h"

#include "cli/Terminal.h"
#include "io/JsonWriter.h"

namespace cellblock::cli {
namespace {

QString shownProgress;

} // namespace

void printLine(const QString& text) {
    clearProgress();
    write(stdout, text + u'\n');
}

void printJson(const QJsonObject& object) {
    printLine(QString::fromUtf8(json::value(object)));
}

QString errorLine(const QString& message) {
    return QStringLiteral("cellblock: ") + message;
}

void printError(const QString& message) {
    clearProgress();
    write(stderr, errorLine(message) + u'\n');
}

void showProgress(const QString& text) {
    static const bool onTerminal = isTerminal(stderr);
    if (onTerminal && text != shownProgress) {
        write(stderr, QStringLiteral("\r\033[K") + text);
        shownProgress = text;
    }
}

void clearProgress() {
    showProgress({});
}

} // namespace cellblock::cli
