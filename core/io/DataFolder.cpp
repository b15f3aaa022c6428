#include "io/DataFolder.h"

#include <QDir>
#include <QStandardPaths>

namespace cellblock {

QString dataFolder(const QString& name) {
    return QDir(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)).filePath(name);
}

} // namespace cellblock
