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
    const QSize room = window.screen()->availableSize();
    window.resize(comfortable.boundedTo(room));
    if (window.size() != comfortable) {
        window.setWindowState(Qt::WindowMaximized);
    }
    window.open(files);
    window.show();
    return QApplication::exec();
}

} // namespace cellblock
