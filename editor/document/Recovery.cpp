#include "document/Recovery.h"

#include "document/Document.h"

#include <QtConcurrentRun>

namespace cellblock {

Recovery::Recovery() {
    constexpr int delayMs = 500;
    m_writer.setMaxThreadCount(1);
    m_delay.setSingleShot(true);
    m_delay.setInterval(delayMs);
    connect(&m_delay, &QTimer::timeout, this, &Recovery::writeStale);
}

void Recovery::follow(Document& document) {
    m_entries[&document] = {++m_lastNumber};
    const auto changed = [this, &document] { onChanged(document); };
    connect(&document, &Document::changed, this, changed);
    connect(&document, &Document::statusChanged, this, changed);
    connect(&document, &Document::statusChanged, this, [this, &document] {
        if (!document.isModified() && !document.isInGesture()) {
            removeSnapshot(m_entries.at(&document));
        }
    });
}

void Recovery::forget(Document& document) {
    document.disconnect(this);
    if (auto entry = m_entries.extract(&document)) {
        removeSnapshot(entry.mapped());
    }
}

void Recovery::adopt(Document& document, const QString& file) {
    Entry& entry = m_entries.at(&document);
    entry.hasSnapshot = true;
    m_writer.start([this, file, number = entry.number] { m_folder.adopt(number, file); });
    m_writer.waitForDone();
}

void Recovery::onChanged(Document& document) {
    m_entries.at(&document).isStale = true;
    // Not restarted, or a long drag would put the snapshot off for ever.
    if (!m_delay.isActive()) {
        m_delay.start();
    }
}

void Recovery::writeStale() {
    // A slow disk gets fewer snapshots, and not a queue of old ones.
    if (!m_lastWrite.isFinished()) {
        m_delay.start();
        return;
    }
    for (auto& [document, entry] : m_entries) {
        if (!std::exchange(entry.isStale, false)) {
            continue;
        }
        if (!document->isModified() && !document->isInGesture()) {
            removeSnapshot(entry);
            continue;
        }
        entry.hasSnapshot = true;
        const Snapshot snapshot{document->level(), document->path(), document->displayName()};
        m_lastWrite = QtConcurrent::run(&m_writer, [this, snapshot, number = entry.number] {
            if (const Result<> written = m_folder.write(number, snapshot); !written) {
                Q_EMIT failed(tr("Unsaved work is not safe from a crash. %1").arg(written.error()));
            }
        });
    }
}

void Recovery::removeSnapshot(Entry& entry) {
    if (std::exchange(entry.hasSnapshot, false)) {
        m_writer.start([this, number = entry.number] { m_folder.remove(number); });
    }
}

} // namespace cellblock
