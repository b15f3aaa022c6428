#pragma once

#include "base/Cell.h"

#include <vector>

namespace cellblock {

/// The cells of a straight line, both ends included. Neighbours may touch by a corner only.
std::vector<Cell> lineCells(Cell from, Cell to);

/// The smallest rectangle that holds both cells.
QRect rectBetween(Cell a, Cell b);

/// The nearest cell inside `size`.
Cell clamped(Cell cell, QSize size);

} // namespace cellblock
