#pragma once

#include "document/Snapshots.h"

#include <QFuture>
#include <QThreadPool>
#include <QTimer>

#include <map>

namespace cellblock {

class Document;

/// Keeps a snapshot of each document that has unsaved work. Only a save or `forget` deletes one.
class Recovery : public QObject {
    Q_OBJECT

public:
    Recovery();

    void follow(Document& document);
    void forget(Document& document);

    /// Makes an abandoned snapshot this followed document's own.
    void adopt(Document& document, const QString& file);

Q_SIGNALS:
    void failed(const QString& message);

private:
    struct Entry {
        int number = 0;
        bool isStale = false;
        bool hasSnapshot = false;
    };

    void onChanged(Document& document);
    void writeStale();
    void removeSnapshot(Entry& entry);

    std::map<Document*, Entry> m_entries;
    int m_lastNumber = 0;
    QTimer m_delay;
    QFuture<void> m_lastWrite;

    /// Touched only by the writer, which has one thread so that a removal cannot overtake a write.
    SnapshotFolder m_folder;
    QThreadPool m_writer;
};

} // namespace cellblock
