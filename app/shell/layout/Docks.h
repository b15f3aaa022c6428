#pragma once

namespace cellblock {

class MainWindow;

/// Makes every dock, and has it follow the window's document or playtest. The menus must exist.
void addDocks(MainWindow& window);

} // namespace cellblock
