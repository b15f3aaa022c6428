#include "driver/TestApplication.h"

#include "scene/Theme.h"

namespace cellblock::test {

TestApplication::TestApplication(int& argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("CELLBLOCK_TEST_PLATFORM", "offscreen").toUtf8());
    for (const char* folder : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"}) {
        qputenv(folder, m_home.path().toUtf8());
    }
    qputenv("CELLBLOCK_SOUND", "off");
    QLocale::setDefault(QLocale::c());
    m_application = std::make_unique<QApplication>(argc, argv);
    QApplication::setOrganizationName(QStringLiteral("cellblock"));
    QApplication::setApplicationName(QStringLiteral("cellblock"));
    applyTheme(Theme::Dark);
}

} // namespace cellblock::test
