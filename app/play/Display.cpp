#include "play/Display.h"

#include <QTextStream>

#include <cstdlib>

namespace cellblock {
namespace {

// A message handler is a plain function, which can capture nothing.
QString lastWords;
int exitStatus = 0;

/// Qt has no way to ask whether a display can be opened: it tries, and aborts if it cannot.
void exitIfFatal(QtMsgType type, const QMessageLogContext& context, const QString& message) {
    if (type == QtFatalMsg) {
        QTextStream(stderr) << lastWords << '\n';
        std::_Exit(exitStatus);
    }
    if (type != QtInfoMsg) {
        QTextStream(stderr) << qFormatLogMessage(type, context, message) << '\n';
    }
}

} // namespace

void openDisplayOrExit(const std::function<void()>& makeApplication, const QString& complaint, int status) {
    lastWords = complaint;
    exitStatus = status;
    const QtMessageHandler usual = qInstallMessageHandler(exitIfFatal);
    makeApplication();
    qInstallMessageHandler(usual);
}

} // namespace cellblock
