#include "document/EntityEdits.h"
#include "model/CommonProperties.h"
#include "scene/Theme.h"
#include "shell/MainWindow.h"
#include "shell/dialogs/GeneratorDialog.h"
#include "shell/dialogs/ReshapeDialog.h"
#include "shell/menus/Menus.h"

#include <QAbstractButton>
#include <QMenuBar>
#include <QMessageBox>
#include <QStatusBar>

namespace cellblock {
namespace {

void applyReshape(MainWindow& window, const QString& text, const Reshape& reshape) {
    Document& document = *window.document();
    const QSize before = document.level().size();
    document.edit(
        text,
        [&](Level& level) {
            // The file may have been reloaded at another size while the dialog was open.
            level = reshaped(level, reshape.wraps ? Reshape{level.size(), reshape.offset, true} : reshape);
        },
        MergeGroup::None, Document::Reach::WholeLevel);
    document.select({});
    if (document.level().size() != before) {
        window.canvas()->fitLevel();
    }
}

void askToReshape(MainWindow& window, ReshapeDialog::Purpose purpose) {
    window.document()->commitGesture();
    ReshapeDialog dialog(window.document()->level(), purpose, &window);
    if (dialog.exec() == QDialog::Accepted) {
        applyReshape(window, dialog.windowTitle(), dialog.reshape());
    }
}

void crop(MainWindow& window, QRect area) {
    const QString title = Text::tr("Crop Level");
    const Level& level = window.document()->level();
    area &= level.tiles().rect();
    if (area.isEmpty()) {
        showError(&window, title, Text::tr("There is nothing in the level to crop to."));
        return;
    }
    if (area == level.tiles().rect()) {
        constexpr int shownMs = 4000;
        window.statusBar()->showMessage(Text::tr("There is nothing to crop off: every row and column would stay."),
                                        shownMs);
        return;
    }
    const Reshape reshape = Reshape::cropTo(area);
    if (const Losses losses = lossesOf(level, reshape); !losses.isEmpty()) {
        QMessageBox box(QMessageBox::Question, title, describe(losses), QMessageBox::Ok | QMessageBox::Cancel, &window);
        box.button(QMessageBox::Ok)->setText(Text::tr("Crop"));
        if (box.exec() != QMessageBox::Ok) {
            return;
        }
    }
    applyReshape(window, title, reshape);
}

void generate(MainWindow& window) {
    Document& document = *window.document();
    GeneratorDialog dialog(*document.level().game, document.level().size(), Text::tr("Replace the Level"), &window);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    const auto replace = [made = dialog.recipe().make()](Level& level) {
        level.layers = made.layers;
        replaceEntities(level, made.entities);
        level.about.set(common::seed, made.about.get(common::seed));
        for (const PropertySpec* rule : made.game->rules) {
            if (const Value* value = made.rules.find(*rule)) {
                level.rules.setValue(*rule, *value);
            }
        }
    };
    document.edit(Text::tr("Generate"), replace, MergeGroup::None, Document::Reach::WholeLevel);
    window.canvas()->fitLevel();
}

} // namespace

void addLevelMenu(MainWindow& window) {
    QMenu* menu = window.menuBar()->addMenu(Text::tr("&Level"));
    Actions& actions = window.commands();
    const auto editing = whileEditing(window);
    actions.add(menu,
                {.id = "generate",
                 .text = Text::tr("&Generate…"),
                 .tip = Text::tr("Replace the level by a random one"),
                 .icon = "generate",
                 .enabledWhen = editing,
                 .offeredWhen =
                     [&window] { return window.document() != nullptr && window.document()->level().game->generator; }},
                [&window] { generate(window); });
    actions.add(menu,
                {.id = "resize",
                 .text = Text::tr("&Resize…"),
                 .tip = Text::tr("Change the level's width and height"),
                 .enabledWhen = editing},
                [&window] { askToReshape(window, ReshapeDialog::Purpose::Resize); });
    actions.add(menu,
                {.id = "shift",
                 .text = Text::tr("S&hift…"),
                 .tip = Text::tr("Move all tiles, objects and patrols together"),
                 .enabledWhen = editing},
                [&window] { askToReshape(window, ReshapeDialog::Purpose::Shift); });
    menu->addSeparator();
    const auto hasSelection = [&window] { return !window.document()->selection().isEmpty(); };
    actions.add(menu,
                {.id = "crop-to-selection",
                 .text = Text::tr("Crop to &Selection"),
                 .tip = Text::tr("Keep only the rectangle round what is selected"),
                 .enabledWhen = whileEditing(window, hasSelection)},
                [&window] { crop(window, window.document()->selection().bounds(window.document()->level())); });
    actions.add(menu,
                {.id = "crop-to-content",
                 .text = Text::tr("Crop to &Content"),
                 .tip = Text::tr("Cut off the empty rows and columns at the edges"),
                 .enabledWhen = editing},
                [&window] { crop(window, contentBounds(window.document()->level())); });
}

} // namespace cellblock
