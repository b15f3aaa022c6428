#pragma once

namespace cellblock {

class MainWindow;

/// After each switch of language, shows afresh what the window works out from its documents: problems, properties,
/// the names of edits, and users' own names, which may read like texts of the program.
void refreshOnLanguageChange(MainWindow& window);

} // namespace cellblock
