#pragma once

#include "io/Files.h"

#include <QDateTime>
#include <QList>

namespace cellblock {

/// What a level's file held before a save replaced it.
struct Backup {
    QString path;
    QString name;   ///< After the file that it is a copy of.
    QString origin; ///< The same for all backups of one file.
    QDateTime replaced;
    qint64 bytes = 0;
};

struct BackupLimits {
    int perFile = 10;
    int inAll = 500;
    qint64 bytes = 200 * megabyte;
};

/// The newest first.
QList<Backup> listBackups();

/// Copies the file, if there is one, and deletes the oldest backups that are over the limits.
Result<> keepBackup(const QString& path, const BackupLimits& limits = {});

} // namespace cellblock
