#include "base/Text.h"
#include "play/Display.h"
#include "play/settings/Language.h"
#include "play/standalone/Standalone.h"
#include "scene/Theme.h"

#include <QApplication>
#include <QIcon>
#include <QTextStream>

#include <optional>

int main(int argc, char** argv) {
    using namespace cellblock;
    constexpr int unusable = 2;
    QCoreApplication::setOrganizationName(QStringLiteral("cellblock-games"));
    QCoreApplication::setApplicationName(QStringLiteral("player"));
    std::optional<QApplication> application;
    // Not translated: there is no language before there is an application.
    openDisplayOrExit([&] { application.emplace(argc, argv); },
                      QStringLiteral("No display could be opened, and this game needs a window."), unusable);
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
