#include "shell/files/FileDialogs.h"

#include "base/Text.h"
#include "io/Files.h"
#include "shell/files/RecentFiles.h"

#include <QFileDialog>

namespace cellblock {

QStringList askFilesToOpen(QWidget* parent, const QString& title, const QString& filter) {
    return QFileDialog::getOpenFileNames(parent, title, RecentFiles::folder(),
                                         filter + QStringLiteral(";;") + Text::tr("All files (*)"));
}

QString suggestedPath(const QString& title, QLatin1String suffix) {
    return QDir(RecentFiles::folder()).filePath(toFileName(title) + u'.' + suffix);
}

} // namespace cellblock
