#include "shell/menus/SelectionActions.h"

#include "document/SelectionEdits.h"
#include "scene/Theme.h"
#include "shell/MainWindow.h"
#include "shell/menus/Menus.h"
#include "stamps/Clipboard.h"
#include "stamps/PrefabsPanel.h"

#include <QMenu>

namespace cellblock {
namespace {

using Command = std::function<Result<>(MainWindow&)>;
using Condition = bool (*)(MainWindow&);

void add(MainWindow& window, QMenu* menu, ActionSpec spec, Condition condition, const Command& command) {
    spec.enabledWhen = whileEditing(window, [&window, condition] { return condition == nullptr || condition(window); });
    window.commands().add(menu, spec, [&window, command, id = spec.id] {
        window.document()->commitGesture();
        if (const Result<> done = command(window); !done) {
            showError(&window, window.commands()[id]->iconText(), done.error());
        }
    });
}

bool hasSelection(MainWindow& window) {
    return !window.document()->selection().isEmpty();
}

bool hasPiece(MainWindow& window) {
    return window.toolBox().pieceInHand() != nullptr || hasSelection(window);
}

Result<> copy(MainWindow& window) {
    return copyToClipboard(selectedPiece(*window.document()));
}

Result<> cut(MainWindow& window) {
    Result<> copied = copy(window);
    if (copied) {
        const Selection selection = window.document()->selection();
        window.document()->edit(Text::tr("Cut"),
                                [&](Level& level) { clearPart(level, selection.area, selection.entities); });
        window.document()->select({});
    }
    return copied;
}

enum class Landing { AtPointer, InPlace };

Result<> put(MainWindow& window, const Result<Piece>& piece, Landing landing) {
    if (!piece) {
        return piece.failure();
    }
    Document& document = *window.document();
    if (const QString why = whyNoRoom(document.level(), *piece); !why.isEmpty()) {
        return Failure{why};
    }
    if (landing == Landing::AtPointer) {
        window.toolBox().setFloating(*piece);
        window.canvas()->setFocus();
        return {};
    }
    if (!piece->rectAt(piece->origin).intersects(document.level().tiles().rect())) {
        return Failure{Text::tr("The place that it was copied from is outside this level.")};
    }
    Selection pasted;
    document.edit(Text::tr("Paste"), [&](Level& level) { pasted = pastePiece(level, *piece, piece->origin); });
    document.select(pasted);
    return {};
}

Result<> paste(Landing landing, MainWindow& window) {
    return put(window, pieceOnClipboard(*window.document()->level().game), landing);
}

Result<> duplicate(MainWindow& window) {
    return put(window, selectedPiece(*window.document()), Landing::AtPointer);
}

Result<> selectAll(MainWindow& window) {
    window.document()->select(Selection::of(Region(window.document()->level().tiles().rect())));
    return {};
}

Result<> selectNone(MainWindow& window) {
    window.document()->select({});
    return {};
}

Result<> invert(MainWindow& window) {
    Document& document = *window.document();
    const Selection& old = document.selection();
    Selection inverse;
    if (old.area.isEmpty() && !old.isEmpty()) {
        for (const Entity& entity : document.level().entities) {
            if (!old.contains(entity.id)) {
                inverse.entities.push_back(entity.id);
            }
        }
    } else {
        inverse.area = Region(document.level().tiles().rect()).combined(Region::Operation::Subtract, old.area);
    }
    document.select(inverse);
    return {};
}

Result<> turn(Reorientation how, MainWindow& window) {
    if (window.toolBox().pieceInHand() == nullptr) {
        return turnSelection(*window.document(), how);
    }
    window.toolBox().turnPieceInHand(how);
    return {};
}

Result<> keepPrefab(MainWindow& window) {
    const Piece* inHand = window.toolBox().pieceInHand();
    window.findChild<PrefabsPanel*>()->keep(inHand != nullptr ? *inHand : selectedPiece(*window.document()));
    return {};
}

} // namespace

void addClipboardActions(MainWindow& window, QMenu* menu) {
    add(window, menu,
        {"cut", Text::tr("Cu&t"), Text::tr("Move the selection to the clipboard"), nullptr, {QKeySequence::Cut}},
        hasSelection, cut);
    add(window, menu,
        {"copy", Text::tr("&Copy"), Text::tr("Copy the selection to the clipboard"), nullptr, {QKeySequence::Copy}},
        hasSelection, copy);
    add(window, menu,
        {"paste",
         Text::tr("&Paste"),
         Text::tr("Put down what is on the clipboard with the next click"),
         nullptr,
         {QKeySequence::Paste}},
        nullptr, std::bind_front(paste, Landing::AtPointer));
    add(window, menu,
        {"paste-in-place",
         Text::tr("Paste in P&lace"),
         Text::tr("Put what is on the clipboard where it was copied from"),
         nullptr,
         {Qt::CTRL | Qt::SHIFT | Qt::Key_V}},
        nullptr, std::bind_front(paste, Landing::InPlace));
    add(window, menu,
        {"duplicate-selection",
         Text::tr("Duplicat&e"),
         Text::tr("Put down a copy of the selection with the next click"),
         "duplicate",
         {Qt::CTRL | Qt::Key_D}},
        hasSelection, duplicate);
}

void addSelectActions(MainWindow& window, QMenu* menu) {
    add(window, menu,
        {"select-all", Text::tr("Select &All"), Text::tr("Select the whole level"), nullptr, {QKeySequence::SelectAll}},
        nullptr, selectAll);
    add(window, menu,
        {"select-none",
         Text::tr("Select &None"),
         Text::tr("Select nothing"),
         nullptr,
         {Qt::CTRL | Qt::SHIFT | Qt::Key_A}},
        hasSelection, selectNone);
    add(window, menu,
        {"invert-selection",
         Text::tr("&Invert Selection"),
         Text::tr("Select what is not selected"),
         nullptr,
         {Qt::CTRL | Qt::Key_I}},
        nullptr, invert);
}

void addStampActions(MainWindow& window, QMenu* menu) {
    add(window, menu,
        {"flip-h",
         Text::tr("Flip &Horizontally"),
         Text::tr("Swap left and right of the stamp, or else the selection"),
         nullptr,
         {Qt::Key_X}},
        hasPiece, std::bind_front(turn, Reorientation::FlipHorizontally));
    add(window, menu,
        {"flip-v",
         Text::tr("&Flip Vertically"),
         Text::tr("Swap top and bottom of the stamp, or else the selection"),
         nullptr,
         {Qt::Key_Y}},
        hasPiece, std::bind_front(turn, Reorientation::FlipVertically));
    add(window, menu,
        {"rotate-right",
         Text::tr("Rotate Ri&ght"),
         Text::tr("Turn the stamp, or else the selection, clockwise"),
         nullptr,
         {Qt::Key_Z}},
        hasPiece, std::bind_front(turn, Reorientation::Right));
    add(window, menu,
        {"rotate-left",
         Text::tr("R&otate Left"),
         Text::tr("Turn the stamp, or else the selection, anticlockwise"),
         nullptr,
         {Qt::SHIFT | Qt::Key_Z}},
        hasPiece, std::bind_front(turn, Reorientation::Left));
    add(window, menu,
        {"keep-prefab",
         Text::tr("&Keep as Prefab…"),
         Text::tr("Keep the stamp, or else the selection, under a name"),
         nullptr,
         {Qt::CTRL | Qt::Key_K}},
        hasPiece, keepPrefab);
}

} // namespace cellblock
