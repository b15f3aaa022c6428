#pragma once

#include "sim/SavedGame.h"

/// The saved games that the player does not name. Each level has a slot of each kind, found by its fingerprint.
namespace cellblock {

enum class Slot { Automatic, Quick };

/// All generated levels share this key.
constexpr Hash endlessKey = 0;

/// The file need not exist.
QString slotPath(Slot slot, Hash key);

bool isFilled(Slot slot, Hash key);

/// The keys of the slots that are in use, the last written first.
std::vector<Hash> filledSlots(Slot slot);

/// A file in the slot that cannot be loaded is first moved aside. The value is then a message that says so.
Result<QString> fillSlot(Slot slot, Hash key, const SavedGame& saved);

/// Leaves a file that cannot be loaded.
void emptySlot(Slot slot, Hash key);

/// Renames a file that cannot be loaded, so that its slot is free. The value is a message that gives the new name.
Result<QString> setAside(const QString& path);

} // namespace cellblock
