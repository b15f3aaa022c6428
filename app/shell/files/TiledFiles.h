#pragma once

#include <QString>

namespace cellblock {

class MainWindow;

/// Asks for maps and imports each.
void browseTiledMaps(MainWindow& window);

/// Shows the import dialog, and opens the level in a new tab with no file yet.
void importTiledMap(MainWindow& window, const QString& path);

/// Each asks where to write the current level.
void exportAsTiledMap(MainWindow& window);
void exportAsPicture(MainWindow& window);

} // namespace cellblock
