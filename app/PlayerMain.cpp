#include "base/Text.h"
#include "play/settings/Language.h"
#include "play/standalone/Standalone.h"
#include "scene/Theme.h"

#include <QApplication>
#include <QIcon>
#include <QTextStream>

#include <cstdlib>

namespace {

constexpr int unusable = 2;

/// Qt aborts where it cannot open a display, having said why.
void exitIfFatal(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
    QTextStream(stderr) << message << '\n';
    if (type == QtFatalMsg) {
        std::_Exit(unusable);
    }
}

} // namespace

int main(int argc, char** argv) {
    using namespace cellblock;
    QCoreApplication::setOrganizationName(QStringLiteral("cellblock-games"));
    QCoreApplication::setApplicationName(QStringLiteral("player"));
    const QtMessageHandler usual = qInstallMessageHandler(exitIfFatal);
    const QApplication application(argc, argv);
    qInstallMessageHandler(usual);
    QApplication::setWindowIcon(QIcon(QStringLiteral(":/icons/cellblock.svg")));
    installLanguage();
    applyTheme(Theme::Dark);

    Standalone player;
    const QString program = qEnvironmentVariable("CELLBLOCK_GAME", QCoreApplication::applicationFilePath());
    if (const Result<> opened = player.open(program, QCoreApplication::arguments().value(1)); !opened) {
        QTextStream(stderr) << opened.error() << '\n';
        showError(nullptr, Text::tr("Cellblock Player"), opened.error());
        return unusable;
    }
    QApplication::setWindowIcon(player.screen().windowIcon());
    player.screen().showAsWindow();
    return QApplication::exec();
}
