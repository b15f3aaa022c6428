#include "shell/menus/Menus.h"

#include "shell/MainWindow.h"

namespace cellblock {

void addMenus(MainWindow& window) {
    for (const auto add :
         {addFileMenu, addEditMenu, addToolsMenu, addViewMenu, addLevelMenu, addPackMenu, addPlayMenu, addHelpMenu}) {
        add(window);
    }
}

std::function<bool()> whileEditing(MainWindow& window, const std::function<bool()>& also) {
    return [&window, also] { return window.mode() == Mode::Edit && (!also || also()); };
}

} // namespace cellblock
