#pragma once

#include "base/Result.h"
#include "model/Piece.h"

/// Pieces travel through the system's clipboard as text, so that they reach other windows.
namespace cellblock {

Result<> copyToClipboard(const Piece& piece);

/// Refuses anything but a piece of that game.
Result<Piece> pieceOnClipboard(const Game& game);

} // namespace cellblock
