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
                               whileEditing(window),
                               [&box, tool] { return &box.tool() == tool; },
                               [&box, tool] { return box.game() == nullptr || box.offers(*tool); }},
                              [&box, tool] { box.setTool(*tool); });
    }

    menu->addSeparator();
    const auto addMirror = [&](ActionSpec spec, bool Mirror::*axis) {
        spec.enabledWhen = whileEditing(window);
        spec.checkedWhen = [&box, axis] { return box.mirror().*axis; };
        window.commands().add(menu, spec, [&box, axis] {
            Mirror mirror = box.mirror();
            mirror.*axis = !(mirror.*axis);
            box.setMirror(mirror);
        });
    };
    addMirror({"mirror-h",
               Text::tr("Mirror &Horizontally"),
               Text::tr("What you paint on one side appears on the other"),
               "mirror-h",
               {Qt::Key_H}},
              &Mirror::horizontal);
    addMirror({"mirror-v",
               Text::tr("Mirror &Vertically"),
               Text::tr("What you paint at the top appears at the bottom"),
               "mirror-v",
               {Qt::Key_V}},
              &Mirror::vertical);
}

} // namespace cellblock
