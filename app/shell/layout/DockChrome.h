#pragma once

class QMainWindow;

namespace cellblock {

/// Gives every dock a plain title bar, which is lit while the dock has the focus and shrinks to a grip under tabs.
void dressDocks(QMainWindow& window);

/// Moves the focus to the next (1) or previous (-1) dock, and brings that to the front. Returns false, and does
/// nothing, when there is no further dock.
bool focusNextDock(QMainWindow& window, int direction);

} // namespace cellblock
