#include "shell/MainWindow.h"
#include "shell/menus/Menus.h"

#include <QMenuBar>

namespace cellblock {

void addToolsMenu(MainWindow& window) {
    QMenu* menu = window.menuBar()->addMenu(Text::tr("&Tools"));
    ToolBox& box = window.toolBox();
    for (const Tool* tool : ToolBox::all()) {
        window.commands().add(menu,
                              {tool->key,
                               tool->label.text(),
                               tool->hint.text(),
                               tool->key,
                               {QKeySequence(tool->shortcut)},
                               whileEditing(window, [&box, tool] { return box.offers(*tool); }),
                               [&box, tool] { return &box.tool() == tool; }},
                              [&box, tool] { box.setTool(*tool); });
    }
}

} // namespace cellblock
