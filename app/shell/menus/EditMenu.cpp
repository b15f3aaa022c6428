#include "document/EntityEdits.h"
#include "play/settings/SettingsDialog.h"
#include "shell/MainWindow.h"
#include "shell/menus/Menus.h"
#include "shell/menus/SelectionActions.h"

#include <QMenuBar>

namespace cellblock {

void addEditMenu(MainWindow& window) {
    QMenu* menu = window.menuBar()->addMenu(Text::tr("&Edit"));
    Actions& actions = window.commands();
    const auto canUndo = [&window] {
        return window.document()->history().canUndo() || window.document()->isInGesture();
    };
    const auto canRedo = [&window] { return window.document()->history().canRedo(); };
    const auto hasSelection = [&window] { return !window.document()->selection().isEmpty(); };
    const auto hasPatrol = [&window] {
        const Entity* owner = window.document()->selection().patroller(window.document()->level());
        return owner != nullptr && owner->route().size() > 1;
    };

    QAction* undo = actions.add(menu,
                                {"undo",
                                 Text::tr("&Undo"),
                                 Text::tr("Take back the last edit"),
                                 "undo",
                                 {QKeySequence::Undo},
                                 whileEditing(window, canUndo)},
                                [&window] { window.document()->undo(); });
    QAction* redo = actions.add(menu,
                                {"redo",
                                 Text::tr("&Redo"),
                                 Text::tr("Make that edit again"),
                                 "redo",
                                 {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y},
                                 whileEditing(window, canRedo)},
                                [&window] { window.document()->history().redo(); });
    QObject::connect(menu, &QMenu::aboutToShow, &window, [&window, undo, redo] {
        undo->setText(
            Text::tr("&Undo %1").arg(undo->isEnabled() ? window.document()->history().undoText() : QString()));
        redo->setText(
            Text::tr("&Redo %1").arg(redo->isEnabled() ? window.document()->history().redoText() : QString()));
    });
    // Elsewhere, as in the search, the step's name would be out of date.
    QObject::connect(menu, &QMenu::aboutToHide, &window, [undo, redo] {
        undo->setText(Text::tr("&Undo"));
        redo->setText(Text::tr("&Redo"));
    });

    menu->addSeparator();
    addClipboardActions(window, menu);
    actions.add(menu,
                {"delete",
                 Text::tr("&Delete"),
                 Text::tr("Delete the selected patrol point, or else all that is selected"),
                 "delete",
                 {QKeySequence::Delete, Qt::Key_Backspace},
                 whileEditing(window, hasSelection)},
                [&window] { deleteSelection(*window.document()); });
    menu->addSeparator();
    addSelectActions(window, menu);
    menu->addSeparator();
    addStampActions(window, menu);
    actions.add(menu,
                {"reverse-patrol",
                 Text::tr("Re&verse Patrol"),
                 Text::tr("Walk the selected patrol the other way round"),
                 "reverse",
                 {Qt::SHIFT | Qt::Key_G},
                 whileEditing(window, hasPatrol)},
                [&window] { reversePatrol(*window.document()); });
    menu->addSeparator();
    actions.add(menu,
                {.id = "settings",
                 .text = Text::tr("&Settings…"),
                 .tip = Text::tr("Language, sound, display and game keys"),
                 .keys = {Qt::CTRL | Qt::Key_Comma}},
                [&window] { SettingsDialog(&window).exec(); });
}

} // namespace cellblock
