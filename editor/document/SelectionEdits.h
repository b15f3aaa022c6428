#pragma once

#include "document/Document.h"
#include "model/Piece.h"

/// Edits of whatever is selected: tiles, entities and patrols together.
namespace cellblock {

/// The selection must not be empty.
Piece selectedPiece(const Document& document);

/// The nearest corner at which something of that size lies wholly inside the level.
Cell fittedCorner(const QRect& wanted, QSize level);

/// Takes what is selected out of the level, and puts `piece`, which was made from it, at `corner`.
void replaceSelected(Level& level, const Selection& selection, const Piece& piece, Cell corner);

/// About its middle, and moved as far as it must be to stay inside the level.
Result<> turnSelection(Document& document, Reorientation turn);

/// Leaves out what would lie outside the level. Returns what was put down, to be selected.
Selection pastePiece(Level& level, const Piece& piece, Cell corner);

/// Why the level has no room for the piece's entities; empty if it has.
QString whyNoRoom(const Level& level, const Piece& piece);

} // namespace cellblock
