#pragma once

#include <functional>

class QObject;

/// Keeps the wait for the disk out of the game's frames. What is under way is finished before the program ends.
namespace cellblock {

/// Returns what to do next on the GUI thread, if anything.
using Errand = std::function<std::function<void()>()>;

/// Runs `errand` on another thread, after those before it. What it returns is dropped if `context` is gone by then.
void runInBackground(QObject& context, Errand errand);

/// The same for a replay, whose making may take seconds, and so must not hold up the other files.
void replayInBackground(QObject& context, Errand write);

/// For whatever reads scores or save slots. It does nothing off the GUI thread.
void awaitWrites();

/// For whatever reads replays too.
void awaitReplays();

} // namespace cellblock
