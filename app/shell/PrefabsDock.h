#pragma once

class QDockWidget;

namespace cellblock {

class MainWindow;

/// As a tab behind the palette.
void addPrefabsDock(MainWindow& window, QDockWidget* palette);

} // namespace cellblock
