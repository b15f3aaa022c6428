#include "games/Games.h"
#include "io/Import.h"
#include "scene/Theme.h"
#include "shell/MainWindow.h"
#include "shell/files/Rescue.h"
#include "shell/files/TiledFiles.h"
#include "shell/menus/Menus.h"
#include "shell/packs/ExportGame.h"
#include "shell/packs/NewPacks.h"

#include <QDir>
#include <QMenuBar>

namespace cellblock {
namespace {

void listRecentFiles(MainWindow& window, QMenu& menu) {
    menu.clear();
    const QStringList paths = RecentFiles::paths();
    for (const QString& path : paths) {
        menu.addAction(withoutMnemonic(QDir::toNativeSeparators(path)), &window,
                       [&window, path] { window.open({path}); });
    }
    menu.addSeparator();
    menu.addAction(Text::tr("Clear This List"), &window.recentFiles(), &RecentFiles::clear)
        ->setEnabled(!paths.isEmpty());
}

void addImportMenu(MainWindow& window, QMenu& parent) {
    QMenu* menu = parent.addMenu(Text::tr("&Import"));
    window.commands().add(menu, {"import-tiled", Text::tr("&Tiled Map…"), Text::tr("Make a level of a TMX or TMJ map")},
                          [&window] { browseTiledMaps(window); });
    for (const Importer* importer : allImporters()) {
        window.commands().add(menu,
                              {importer->key, Text::tr("%1…").arg(importer->label.text()),
                               Text::tr("Make a pack of the levels in another program's file")},
                              [&window, importer] { importPack(window, *importer); });
    }
}

} // namespace

void addFileMenu(MainWindow& window) {
    QMenu* menu = window.menuBar()->addMenu(Text::tr("&File"));
    Actions& actions = window.commands();
    const auto hasDocument = [&window] { return window.document() != nullptr; };

    actions.add(
        menu, {"new", Text::tr("&New Level…"), Text::tr("Start a level of any game"), "new", {QKeySequence::New}},
        [&window] {
            window.newLevel(window.document() != nullptr ? *window.document()->level().game : *allGames().front());
        });
    actions.add(menu,
                {"new-pack", Text::tr("New Pac&k…"), Text::tr("Start a series of levels that are played in order")},
                [&window] { newPack(window); });
    actions.add(menu, {"open", Text::tr("&Open…"), Text::tr("Open a level or a pack"), "open", {QKeySequence::Open}},
                [&window] { window.browse(); });
    QMenu* recent = menu->addMenu(Text::tr("Open &Recent"));
    recent->setObjectName(QStringLiteral("open-recent"));
    QObject::connect(recent, &QMenu::aboutToShow, &window, [&window, recent] { listRecentFiles(window, *recent); });
    actions.add(menu,
                {"open-backup", Text::tr("Open &Backup…"), Text::tr("Open a copy of a level as it was before a save")},
                [&window] { openBackup(window); });
    addImportMenu(window, *menu);

    menu->addSeparator();
    actions.add(menu,
                {"save", Text::tr("&Save"), Text::tr("Save this level"), "save", {QKeySequence::Save}, hasDocument},
                [&window] { window.files().save(*window.document()); });
    actions.add(menu,
                {"save-as",
                 Text::tr("Save &As…"),
                 Text::tr("Save this level under another name"),
                 nullptr,
                 {Qt::CTRL | Qt::SHIFT | Qt::Key_S},
                 hasDocument},
                [&window] { window.files().saveAs(*window.document()); });
    actions.add(menu,
                {"export-tiled",
                 Text::tr("Export as &Tiled Map…"),
                 Text::tr("Write this level as a TMX map with its tileset"),
                 nullptr,
                 {},
                 hasDocument},
                [&window] { exportAsTiledMap(window); });
    actions.add(menu,
                {"export-picture",
                 Text::tr("Export Pict&ure…"),
                 Text::tr("Write a picture of this level as PNG"),
                 nullptr,
                 {},
                 hasDocument},
                [&window] { exportAsPicture(window); });
    addExportGame(window, *menu);

    menu->addSeparator();
    actions.add(menu,
                {"start-page",
                 Text::tr("Start &Page"),
                 Text::tr("Show the games and the recent files"),
                 "home",
                 {},
                 [&window] { return window.mode() != Mode::Start; }},
                [&window] {
                    window.returnToEditor();
                    window.workspace().setCurrentIndex(0);
                });
    actions.add(menu,
                {"close",
                 Text::tr("&Close"),
                 Text::tr("Close this level"),
                 "close",
                 {Qt::CTRL | Qt::Key_W},
                 whileEditing(window)},
                [&window] { window.files().close(*window.canvas()); });
    actions.add(menu, {"quit", Text::tr("&Quit"), Text::tr("Leave Cellblock"), nullptr, {Qt::CTRL | Qt::Key_Q}},
                [&window] { window.close(); });
}

} // namespace cellblock
