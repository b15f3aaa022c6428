#include "shell/Launch.h"

#include "scene/Theme.h"
#include "shell/MainWindow.h"

#include <QApplication>
#include <QScreen>

namespace cellblock {

int runEditor(const QStringList& files) {
    constexpr QSize comfortable(1600, 960);
    applyTheme(chosenTheme());
    MainWindow window;
    window.resize(comfortable.boundedTo(window.screen()->availableSize()));
    window.open(files);
    window.show();
    return QApplication::exec();
}

} // namespace cellblock
