#pragma once

#include "document/Document.h"
#include "sim/Frame.h"

namespace cellblock {

class ToolBox;

/// The mouse over the canvas.
struct Pointer {
    Cell cell; ///< May be outside the level.
    QPointF place;
    Qt::KeyboardModifiers modifiers;
    double zoom = 1; ///< Logical pixels per cell.
};

struct ToolContext {
    Document& document;
    ToolBox& toolBox;

    const Level& level() const { return document.level(); }
};

/// What follows a press until the button is let go. It changes the level through the document's open gesture, and is
/// simply dropped when that gesture is committed or cancelled.
struct Drag {
    /// Called at once with the pointer of the press, and then whenever the pointer has moved.
    std::function<void(const Pointer&)> follow;

    /// Draws what the level itself does not show. Optional.
    std::function<void(Frame&)> draw;

    /// Follows every move of the pointer, and not only those to another cell.
    bool withinCells = false;
};

/// A way of working on the canvas. It has no state: what it must remember lives in its Drag.
struct Tool {
    const char* key; ///< Also its icon.
    Phrase label;
    Phrase hint;
    const char* shortcut;

    /// The left button went down, and the document has opened a gesture. An empty Drag ends the matter.
    Drag (*press)(const ToolContext&, const Pointer&) = nullptr;

    /// Shows what a press here would do. Called while the pointer is over the canvas and no button is down.
    void (*hover)(const ToolContext&, const Pointer&, Frame&) = nullptr;

    /// The right button was clicked. Optional.
    void (*rightClick)(const ToolContext&, const Pointer&) = nullptr;

    /// Whether it paints with the tile chosen in the palette.
    bool usesTile = false;
};

namespace tools {
extern const Tool select;
extern const Tool brush;
extern const Tool line;
extern const Tool rectangle;
extern const Tool room;
extern const Tool fill;
extern const Tool eraser;
extern const Tool place;
extern const Tool patrol;
} // namespace tools

} // namespace cellblock
