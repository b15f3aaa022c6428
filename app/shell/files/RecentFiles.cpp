#include "shell/files/RecentFiles.h"

#include <QDir>
#include <QFileInfo>
#include <QSettings>

namespace cellblock {
namespace {

constexpr auto settingKey = "recentFiles";
constexpr int mostKept = 10;

} // namespace

QStringList RecentFiles::paths() {
    return QSettings().value(settingKey).toStringList();
}

QString RecentFiles::folder() {
    const QStringList recent = paths();
    return recent.isEmpty() ? QDir::currentPath() : QFileInfo(recent.first()).path();
}

void RecentFiles::add(const QString& path) {
    QStringList recent = paths();
    recent.removeAll(path);
    recent.prepend(path);
    store(recent.mid(0, mostKept));
}

void RecentFiles::remove(const QString& path) {
    QStringList recent = paths();
    recent.removeAll(path);
    store(recent);
}

void RecentFiles::store(const QStringList& paths) {
    QSettings().setValue(settingKey, paths);
    Q_EMIT changed();
}

} // namespace cellblock
