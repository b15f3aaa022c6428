#pragma once

class QMenu;

namespace cellblock {

class MainWindow;

/// File > Export Game, for the open pack, or for the level in front if that is none of the pack's.
void addExportGame(MainWindow& window, QMenu& menu);

} // namespace cellblock
