#include "driver/TestApplication.h"

#include "play/settings/Language.h"
#include "scene/Theme.h"

namespace cellblock::test {

TestApplication::TestApplication(int& argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("CELLBLOCK_TEST_PLATFORM", "offscreen").toUtf8());
    for (const char* folder : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"}) {
        qputenv(folder, m_home.path().toUtf8());
    }
    qputenv("CELLBLOCK_SOUND", "off");
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
    m_application = std::make_unique<QApplication>(argc, argv);
    QApplication::setOrganizationName(QStringLiteral("cellblock"));
    QApplication::setApplicationName(QStringLiteral("cellblock"));
    installLanguage();
    applyTheme(Theme::Dark);
}

} // namespace cellblock::test
