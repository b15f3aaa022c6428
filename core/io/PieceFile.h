#pragma once

#include "io/LevelFile.h"
#include "model/Piece.h"

/// A piece is written as a small level with two more keys, `mask` and `origin`. So any level reads as a piece.
namespace cellblock {

Result<Piece> parsePiece(const QByteArray& bytes);
Result<QByteArray> serialisePiece(const Piece& piece);

} // namespace cellblock
