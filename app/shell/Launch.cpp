#include "shell/Launch.h"

#include "scene/Theme.h"
#include "shell/MainWindow.h"

#include <QApplication>

namespace cellblock {

int runEditor(const QStringList& files) {
    applyTheme(chosenTheme());
    MainWindow window;
    window.start(files);
    return QApplication::exec();
}

} // namespace cellblock
