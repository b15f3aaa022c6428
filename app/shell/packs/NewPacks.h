#pragma once

/// The two ways to make a pack. Each asks where it goes, and then opens it.
namespace cellblock {

class MainWindow;
struct Importer;

void newPack(MainWindow& window);
void importPack(MainWindow& window, const Importer& importer);

} // namespace cellblock
