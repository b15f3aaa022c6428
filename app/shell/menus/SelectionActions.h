#pragma once

class QMenu;

/// The parts of the Edit menu that work on the selection or the stamp.
namespace cellblock {

class MainWindow;

void addClipboardActions(MainWindow& window, QMenu* menu);
void addSelectActions(MainWindow& window, QMenu* menu);
void addStampActions(MainWindow& window, QMenu* menu);

} // namespace cellblock
