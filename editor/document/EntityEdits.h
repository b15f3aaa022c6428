#pragma once

#include "document/Document.h"

/// Edits of entities and their patrols that tools, docks and menus share.
namespace cellblock {

/// Changes that entity, if the level has it.
void changeEntity(Level& level, EntityId id, const std::function<void(Entity&)>& change);
void changeRoute(Level& level, EntityId id, const std::function<void(Route&)>& change);

/// Gives the level copies of those entities under new ids. An id is never used twice, or undo and the selection would
/// mistake one entity for another.
void replaceEntities(Level& level, const Entities& entities);

/// Takes along the waypoints that it stands on.
void moveEntity(Entity& entity, Cell to);

/// Deletes the selected waypoint, or else the selected tiles and entities.
void deleteSelection(Document& document);

/// Turns the selected patrol round. A loop keeps its first point.
void reversePatrol(Document& document);

} // namespace cellblock
