#include "play/standalone/Standalone.h"

#include "io/GameFile.h"
#include "play/settings/Language.h"

#include <QCoreApplication>

namespace cellblock {

Result<> Standalone::open(const QString& program, const QString& argument) {
    const Result<std::optional<ExportedGame>> loaded = loadGame(program);
    if (!loaded) {
        return loaded.failure();
    }
    const std::optional<ExportedGame>& game = *loaded;
    if (!game) {
        if (argument.isEmpty()) {
            return Failure{Text::tr("This is Cellblock's player, with no game in it. File > Export Game in Cellblock "
                                    "makes a game of it.\n\nIt also plays a pack: cellblock-player PACK")};
        }
        m_screen = std::make_unique<CampaignScreen>();
        return m_screen->open(argument);
    }
    QCoreApplication::setApplicationName(storageName(*game));
    installLanguage();
    m_screen = std::make_unique<CampaignScreen>();
    m_screen->openExported(*game);
    return {};
}

} // namespace cellblock
