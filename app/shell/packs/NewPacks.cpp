#include "shell/packs/NewPacks.h"

#include "io/Import.h"
#include "io/PackFile.h"
#include "scene/Theme.h"
#include "shell/MainWindow.h"
#include "shell/files/FileDialogs.h"

#include <QFileDialog>
#include <QFileInfo>

namespace cellblock {
namespace {

QString askPackPath(MainWindow& window, const QString& caption, const QString& title) {
    return askFileToSave(&window, caption, {Text::tr("Cellblock packs"), packSuffix},
                         unusedPath(RecentFiles::folder(), title, u'.' + packSuffix));
}

} // namespace

void newPack(MainWindow& window) {
    const QString path = askPackPath(window, Text::tr("New Pack"), Text::tr("My pack"));
    if (path.isEmpty()) {
        return;
    }
    Pack empty;
    empty.about.set(pack::title, QFileInfo(path).completeBaseName());
    if (const Result<> saved = savePack(empty, path); saved) {
        window.open({path});
    } else {
        showError(&window, Text::tr("The pack was not made"), saved.error());
    }
}

void importPack(MainWindow& window, const Importer& importer) {
    const QString source =
        QFileDialog::getOpenFileName(&window, Text::tr("Import: %1").arg(importer.label.text()), RecentFiles::folder());
    if (source.isEmpty()) {
        return;
    }
    const Result<std::vector<Level>> levels = importLevels(importer, source);
    if (!levels) {
        showError(&window, Text::tr("The file cannot be imported"), levels.error());
        return;
    }
    const QString title = QFileInfo(source).fileName();
    const QString path = askPackPath(window, Text::tr("Save the Imported Levels as a Pack"), title);
    if (path.isEmpty()) {
        return;
    }
    if (const Result<QString> saved = saveAsPack(*levels, title, path); saved) {
        window.open({path});
    } else {
        showError(&window, Text::tr("The pack was not made"), saved.error());
    }
}

} // namespace cellblock
