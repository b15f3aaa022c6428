#include "document/Backups.h"

#include "io/DataFolder.h"
#include "io/LevelFile.h"

#include <QCryptographicHash>
#include <QDir>
#include <QHash>
#include <QRegularExpression>

#include <algorithm>

namespace cellblock {
namespace {

QDir backupFolder() {
    return {dataFolder(QStringLiteral("backups"))};
}

/// Reads no further than the first difference.
bool holds(const Backup& backup, const QByteArray& bytes) {
    constexpr qsizetype chunk = 1 << 16;
    QFile file(backup.path);
    bool same = backup.bytes == bytes.size() && file.open(QIODevice::ReadOnly);
    for (qsizetype at = 0; same && at < bytes.size(); at += chunk) {
        same = file.read(chunk) == bytes.mid(at, chunk);
    }
    return same;
}

void prune(const BackupLimits& limits) {
    QHash<QString, int> keptOf;
    int kept = 0;
    qint64 bytes = 0;
    for (const Backup& backup : listBackups()) {
        const bool counts = ++keptOf[backup.origin] <= limits.perFile && ++kept <= limits.inAll;
        bytes += counts ? backup.bytes : 0;
        if (!counts || bytes > limits.bytes) {
            QFile::remove(backup.path);
        }
    }
}

} // namespace

QList<Backup> listBackups() {
    static const QRegularExpression pattern(QStringLiteral(R"(^(\d{15})-([0-9a-f]+)-(.+)\.cblevel$)"));
    QList<Backup> backups;
    for (const QFileInfo& file : backupFolder().entryInfoList(QDir::Files, QDir::Name | QDir::Reversed)) {
        if (const QRegularExpressionMatch parts = pattern.match(file.fileName()); parts.hasMatch()) {
            backups.append({file.filePath(), parts.captured(3), parts.captured(2),
                            QDateTime::fromMSecsSinceEpoch(parts.captured(1).toLongLong()), file.size()});
        }
    }
    return backups;
}

Result<> keepBackup(const QString& path, const BackupLimits& limits) {
    const QFileInfo file(path);
    if (!file.isFile()) {
        return {};
    }
    const Result<QByteArray> bytes = readFile(path, maxLevelBytes);
    if (!bytes) {
        return bytes.failure();
    }
    const QString origin = QString::fromLatin1(
        QCryptographicHash::hash(file.canonicalFilePath().toUtf8(), QCryptographicHash::Sha1).toHex().left(12));
    const QList<Backup> backups = listBackups();
    // Saving the same thing again and again must not push the older versions out.
    if (const auto last = std::ranges::find(backups, origin, &Backup::origin);
        last != backups.end() && holds(*last, *bytes)) {
        return {};
    }
    // The names give the order, even when the clock is put back.
    const qint64 time = std::max(QDateTime::currentMSecsSinceEpoch(),
                                 backups.isEmpty() ? 0 : backups.first().replaced.toMSecsSinceEpoch() + 1);
    const QString name = QStringLiteral("%1-%2-%3.cblevel")
                             .arg(time, 15, 10, QChar(u'0'))
                             .arg(origin, toFileName(file.completeBaseName()));
    QDir().mkpath(backupFolder().path());
    Result<> written = writeFile(backupFolder().filePath(name), *bytes);
    prune(limits);
    return written;
}

} // namespace cellblock
