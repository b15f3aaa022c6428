#include "shell/files/TiledFiles.h"

#include "io/tiled/MapWriter.h"
#include "scene/PictureFile.h"
#include "scene/Theme.h"
#include "scene/TiledExport.h"
#include "shell/MainWindow.h"
#include "shell/files/FileDialogs.h"
#include "shell/files/TiledImportDialog.h"

#include <QDir>
#include <QFileInfo>

namespace cellblock {
namespace {

QString askExportPath(MainWindow& window, const QString& title, const FileKind& kind) {
    Document& document = *window.document();
    document.commitGesture();
    const QFileInfo file(document.path());
    return askFileToSave(&window, title, kind,
                         document.path().isEmpty() ? suggestedPath(document.displayName(), kind.suffix)
                                                   : file.dir().filePath(file.completeBaseName() + u'.' + kind.suffix));
}

} // namespace

void browseTiledMaps(MainWindow& window) {
    for (const QString& path :
         askFilesToOpen(&window, Text::tr("Import Tiled Map"), Text::tr("Tiled maps (*.tmx *.tmj *.json)"))) {
        importTiledMap(window, path);
    }
}

void importTiledMap(MainWindow& window, const QString& path) {
    Result<tiled::Map> map = tiled::loadMap(path);
    if (!map) {
        showError(&window, Text::tr("The file cannot be imported"), map.error());
        return;
    }
    const Game* game = tiled::gameOf(*map);
    if (game == nullptr && window.document() != nullptr) {
        game = window.document()->level().game;
    }
    TiledImportDialog dialog(std::move(*map), path, game, &window);
    if (dialog.exec() == QDialog::Accepted) {
        window.returnToEditor();
        window.workspace().add(dialog.level()).document().markUnsaved();
    }
}

void exportAsTiledMap(MainWindow& window) {
    const QString path =
        askExportPath(window, Text::tr("Export as Tiled Map"), {Text::tr("Tiled maps"), tiled::mapSuffix});
    if (path.isEmpty()) {
        return;
    }
    if (const Result<QString> image = exportTiledMap(window.document()->level(), path); image) {
        Q_EMIT window.files().noticed(Text::tr("Exported %1, with its tiles in %2")
                                          .arg(QFileInfo(path).fileName(), QFileInfo(*image).fileName()));
    } else {
        showError(&window, Text::tr("The level was not exported"), image.error());
    }
}

void exportAsPicture(MainWindow& window) {
    const QString path = askExportPath(window, Text::tr("Export Picture"), {Text::tr("PNG pictures"), pictureSuffix});
    if (path.isEmpty()) {
        return;
    }
    if (const Result<> saved = exportPicture(window.document()->level(), path); saved) {
        Q_EMIT window.files().noticed(Text::tr("Exported %1").arg(QFileInfo(path).fileName()));
    } else {
        showError(&window, Text::tr("The level was not exported"), saved.error());
    }
}

} // namespace cellblock
