#include "shell/PrefabsDock.h"

#include "shell/MainWindow.h"
#include "stamps/PrefabsPanel.h"

#include <QDockWidget>

namespace cellblock {

void addPrefabsDock(MainWindow& window, QDockWidget* palette) {
    auto* panel = new PrefabsPanel(window.toolBox(), window.commands()["keep-prefab"]);
    QDockWidget* dock = window.panels().addDock(
        {"prefabs", Text::tr("Prefabs"), panel, Mode::Edit, Qt::LeftDockWidgetArea, {232, 400}});
    window.tabifyDockWidget(palette, dock);
    QObject::connect(dock, &QDockWidget::visibilityChanged, panel, &PrefabsPanel::setInView);
}

} // namespace cellblock
