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
    QRect visible; ///< The cells in view.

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

    /// Called when the button is let go, before the gesture is committed, unless it was interrupted. Optional.
    std::function<void()> finish;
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

    /// Whether it paints with the stamp or the tile chosen in the palette. The right button then picks one up.
    bool usesTile = false;
};

namespace tools {
extern const Tool select;
extern const Tool area;
extern const Tool wand;
extern const Tool sameTile;
extern const Tool brush;
extern const Tool random;
extern const Tool ellipse;
extern const Tool eyedropper;
extern const Tool line;
extern const Tool rectangle;
extern const Tool room;
extern const Tool fill;
extern const Tool eraser;
extern const Tool place;
extern const Tool patrol;

/// In hand only while a paste floats under the pointer.
extern const Tool paste;
} // namespace tools

} // namespace cellblock
