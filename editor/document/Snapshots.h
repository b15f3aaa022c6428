#pragma once

#include "base/Result.h"
#include "model/Level.h"

#include <QDateTime>
#include <QLockFile>
#include <QStringList>

#include <memory>
#include <vector>

namespace cellblock {

/// A level with unsaved work, as it was at some moment.
struct Snapshot {
    Level level;
    QString path; ///< Of the level's own file; empty if it has none.
    QString name;
};

/// The snapshots of one run of the editor. They belong to whoever holds the folder's lock.
class SnapshotFolder {
public:
    /// A new one, which comes into being with its first snapshot.
    SnapshotFolder();
    explicit SnapshotFolder(const QString& path);

    /// Removes the folder, unless snapshots are left in it.
    ~SnapshotFolder();
    Q_DISABLE_COPY_MOVE(SnapshotFolder)

    /// Fails while another editor holds it.
    bool lock();
    QStringList files() const;

    Result<> write(int number, const Snapshot& snapshot);
    void remove(int number) const;

    /// Moves another folder's snapshot here in one step, so that there is always exactly one of it.
    void adopt(int number, const QString& file);

private:
    QString fileOf(int number) const;
    bool create();

    QString m_path;
    QLockFile m_lock;
};

/// What editors that no longer run have left behind. While this exists, no other editor sees it.
class AbandonedWork {
public:
    struct Found {
        Snapshot snapshot;
        QString file;
        QDateTime written;
    };

    AbandonedWork();

    const std::vector<Found>& found() const { return m_found; }

    /// A message for each snapshot that cannot be read. These are put aside, and never deleted.
    const QStringList& damaged() const { return m_damaged; }

    void discard();

private:
    void read(const QString& file);

    std::vector<std::unique_ptr<SnapshotFolder>> m_folders;
    std::vector<Found> m_found;
    QStringList m_damaged;
};

} // namespace cellblock
