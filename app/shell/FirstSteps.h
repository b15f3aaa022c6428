#pragma once

namespace cellblock {

class MainWindow;

/// Puts a hint over each level that has nothing of its author's in it yet. It goes at the first edit.
void offerFirstSteps(MainWindow& window);

} // namespace cellblock
