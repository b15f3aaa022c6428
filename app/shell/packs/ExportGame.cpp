#include "shell/packs/ExportGame.h"

#include "scene/Theme.h"
#include "shell/MainWindow.h"
#include "shell/packs/ExportGameDialog.h"
#include "shell/packs/PackEditor.h"

#include <QDir>

namespace cellblock {
namespace {

bool isAboutPack(const MainWindow& window) {
    const Document* level = window.document();
    return window.packs().isShown() &&
           (level == nullptr || window.packs().document().files().contains(QDir::cleanPath(level->path())));
}

Result<Draft> draftOfPack(PackEditor& packs) {
    packs.finishTyping();
    Result<Draft> draft = Draft::load(packs.document().path());
    if (draft) {
        const std::map<QString, Document*> open = packs.openLevels();
        for (DraftLevel& level : draft->levels) {
            if (const auto found = open.find(level.path); found != open.end()) {
                level.shown = found->second->level();
            }
        }
    }
    return draft;
}

Draft draftOfLevel(const Document& level) {
    return Draft::of(level.path(), level.level(), QFileInfo(level.displayName()).completeBaseName());
}

void offerExport(MainWindow& window) {
    window.returnToEditor();
    const bool ofPack = isAboutPack(window);
    const Result<Draft> draft = ofPack ? draftOfPack(window.packs()) : draftOfLevel(*window.document());
    if (!draft) {
        showError(&window, Text::tr("The game was not exported"), draft.error());
        return;
    }
    ExportGameDialog dialog(*draft, &window);
    if (ofPack) {
        QObject::connect(&dialog, &ExportGameDialog::levelChosen, &window.packs(), &PackEditor::showLevel);
    }
    dialog.exec();
}

} // namespace

void addExportGame(MainWindow& window, QMenu& menu) {
    window.commands().add(
        &menu,
        {.id = "export-game",
         .text = Text::tr("Export &Game…"),
         .tip = Text::tr("Make a stand-alone game of this pack or level, as one file"),
         .enabledWhen = [&window] { return window.document() != nullptr || window.packs().isShown(); }},
        [&window] { offerExport(window); });
}

} // namespace cellblock
