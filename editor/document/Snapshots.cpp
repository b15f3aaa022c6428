#include "document/Snapshots.h"

#include "base/Text.h"
#include "document/Backups.h"
#include "io/DataFolder.h"
#include "io/LevelFile.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

namespace cellblock {
namespace {

QDir recoveryFolder() {
    return {dataFolder(QStringLiteral("recovery"))};
}

QString uniqueName() {
    return QUuid::createUuid().toString(QUuid::Id128);
}

/// One line of JSON, and then a level file.
Result<Snapshot> parseSnapshot(const QByteArray& bytes) {
    const qsizetype lineEnd = bytes.indexOf('\n');
    const QJsonObject header = QJsonDocument::fromJson(bytes.left(lineEnd)).object();
    Result<Level> level = parseLevel(bytes.mid(lineEnd + 1));
    if (!level) {
        return level.failure();
    }
    return Snapshot{std::move(*level), header[u"path"].toString(), header[u"name"].toString()};
}

} // namespace

SnapshotFolder::SnapshotFolder() : SnapshotFolder(recoveryFolder().filePath(uniqueName())) {}

SnapshotFolder::SnapshotFolder(const QString& path) : m_path(path), m_lock(path + QStringLiteral(".lock")) {}

SnapshotFolder::~SnapshotFolder() {
    if (m_lock.isLocked() && files().isEmpty()) {
        QDir(m_path).removeRecursively();
    }
}

// However old a lock is, QLockFile cannot take it from a process that lives: the system's own lock protects it.
bool SnapshotFolder::lock() {
    return m_lock.isLocked() || m_lock.tryLock();
}

QStringList SnapshotFolder::files() const {
    QStringList paths;
    for (const QFileInfo& file : QDir(m_path).entryInfoList({QStringLiteral("*.snapshot")}, QDir::Files)) {
        paths << file.filePath();
    }
    return paths;
}

Result<> SnapshotFolder::write(int number, const Snapshot& snapshot) {
    if (!create()) {
        return failureIn(m_path, Text::tr("the folder cannot be made"));
    }
    const Result<QByteArray> level = serialiseLevel(snapshot.level);
    if (!level) {
        return level.failure();
    }
    const QJsonObject header{{"path", snapshot.path}, {"name", snapshot.name}};
    return writeFile(fileOf(number), QJsonDocument(header).toJson(QJsonDocument::Compact) + '\n' + *level);
}

void SnapshotFolder::remove(int number) const {
    QFile::remove(fileOf(number));
}

void SnapshotFolder::adopt(int number, const QString& file) {
    if (create()) {
        QFile::rename(file, fileOf(number));
    }
}

QString SnapshotFolder::fileOf(int number) const {
    return QStringLiteral("%1/%2.snapshot").arg(m_path, QString::number(number).rightJustified(6, u'0'));
}

// The lock comes first, or another editor could take the new folder for an abandoned one.
bool SnapshotFolder::create() {
    return QDir().mkpath(QFileInfo(m_path).path()) && lock() && QDir().mkpath(m_path);
}

AbandonedWork::AbandonedWork() {
    for (const QFileInfo& entry : recoveryFolder().entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        if (auto folder = std::make_unique<SnapshotFolder>(entry.filePath()); folder->lock()) {
            for (const QString& file : folder->files()) {
                read(file);
            }
            m_folders.push_back(std::move(folder));
        }
    }
}

void AbandonedWork::read(const QString& file) {
    const Result<QByteArray> bytes = readFile(file, 2 * maxLevelBytes);
    Result<Snapshot> snapshot = bytes ? parseSnapshot(*bytes) : bytes.failure();
    if (snapshot) {
        m_found.push_back({std::move(*snapshot), file, QFileInfo(file).lastModified()});
        return;
    }
    const QDir aside(dataFolder(QStringLiteral("damaged")));
    const QString kept = aside.filePath(uniqueName() + QStringLiteral(".snapshot"));
    const bool moved = QDir().mkpath(aside.path()) && QFile::rename(file, kept);
    m_damaged << failureIn(moved ? kept : file, snapshot.error()).message;
}

void AbandonedWork::discard() {
    for (const Found& work : std::exchange(m_found, {})) {
        QFile::remove(work.file);
    }
}

} // namespace cellblock
