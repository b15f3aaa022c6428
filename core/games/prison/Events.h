#pragma once

#include "games/prison/Layout.h"

/// What can happen in a prison.
namespace cellblock::prison::event {

extern const EventKind fenceCut;
extern const EventKind needsTool;
extern const EventKind exitOpened;
extern const EventKind switchedOn;
extern const EventKind switchedOff;
extern const EventKind stoneTaken;
extern const EventKind stoneThrown;
extern const EventKind stoneLanded;
extern const EventKind footstep;
extern const EventKind hid;
extern const EventKind noticed;
extern const EventKind spotted;
extern const EventKind filmed;
extern const EventKind lockdown;
extern const EventKind caught;
extern const EventKind escaped;

GameEvent pickedUp(const Item& item);
GameEvent locked(const Door& door);

/// `missing` has the bit of each ItemKind that is still to find, and at least one.
GameEvent exitShut(Cell exit, std::bitset<itemKindCount> missing);

} // namespace cellblock::prison::event
