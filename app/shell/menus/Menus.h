#pragma once

#include <functional>

namespace cellblock {

class MainWindow;

void addFileMenu(MainWindow& window);
void addEditMenu(MainWindow& window);
void addToolsMenu(MainWindow& window);
void addViewMenu(MainWindow& window);
void addLevelMenu(MainWindow& window);
void addPackMenu(MainWindow& window);
void addPlayMenu(MainWindow& window);
void addHelpMenu(MainWindow& window);

/// All of the above, in order.
void addMenus(MainWindow& window);

/// Made of the menus' actions.
void addToolBars(MainWindow& window);

/// A condition for actions that need a level on the canvas, and `also` to hold.
std::function<bool()> whileEditing(MainWindow& window, const std::function<bool()>& also = {});

} // namespace cellblock
