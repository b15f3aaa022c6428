#pragma once

namespace cellblock {

class MainWindow;

/// Offers the unsaved work of editors that did not end properly, if there is any.
void offerRecovery(MainWindow& window);

/// Lets the user choose a backup, and opens it as an untitled level.
void openBackup(MainWindow& window);

} // namespace cellblock
