#include "cli/Application.h"

#include "cli/Command.h"
#include "play/Display.h"
#include "play/settings/Language.h"

#include <QApplication>
#include <QIcon>

namespace cellblock::cli {
namespace {

/// Qt warns of a missing desktop session even where none is needed.
void reportOnlyFatal(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
    if (type == QtFatalMsg) {
        printError(message);
    }
}

} // namespace

template <class Kind>
void Application::become() {
    m_application.reset();
    QCoreApplication::setOrganizationName(QStringLiteral("cellblock"));
    QCoreApplication::setApplicationName(QStringLiteral("cellblock"));
    QCoreApplication::setApplicationVersion(QStringLiteral(CELLBLOCK_VERSION));
    m_application = std::make_unique<Kind>(m_argc, m_argv);
    installLanguage();
}

Application::Application(int argc, char** argv) : m_argc(argc), m_argv(argv) {
    become<QCoreApplication>();
}

void Application::needFonts() {
#ifndef Q_OS_WIN // There the usual platform is always at hand, and it alone has fonts.
    qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
    // A desktop's theme plugin would open the display by itself.
    qunsetenv("QT_QPA_PLATFORMTHEME");
    const QtMessageHandler usual = qInstallMessageHandler(reportOnlyFatal);
    become<QGuiApplication>();
    qInstallMessageHandler(usual);
}

void Application::needDisplay() {
    const QString complaint = errorLine(Text::tr("no display could be opened, and this needs a window. "
                                                 "\"cellblock --help\" lists the commands that need none."));
    openDisplayOrExit([this] { become<QApplication>(); }, complaint, static_cast<int>(ExitStatus::Unusable));
    QGuiApplication::setApplicationDisplayName(QStringLiteral("Cellblock"));
    QGuiApplication::setDesktopFileName(QStringLiteral("cellblock"));
    QGuiApplication::setWindowIcon(QIcon(QStringLiteral(":/icons/cellblock.svg")));
}

} // namespace cellblock::cli
