#pragma once

class QWidget;

namespace cellblock {

/// Gives the focus to the control in `within` that lies next to `from` in the direction of the arrow key, and goes
/// round at the edges. Returns whether `key` is an arrow.
bool moveFocusByArrow(const QWidget& within, const QWidget& from, int key);

} // namespace cellblock
