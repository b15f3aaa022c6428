#include "shell/files/DiskWatch.h"

#include "document/Document.h"
#include "io/LevelFile.h"
#include "shell/dialogs/Question.h"

#include <QApplication>
#include <QFileInfo>
#include <QWidget>

#include <algorithm>

namespace cellblock {
namespace {

/// Leaves out the entities' ids, which a file does not have.
bool savesAs(const std::optional<Level>& known, const Level& level) {
    if (!known) {
        return false;
    }
    const Result<QByteArray> first = serialiseLevel(*known);
    const Result<QByteArray> second = serialiseLevel(level);
    return first && second && *first == *second;
}

} // namespace

DiskWatch::Stamp DiskWatch::Stamp::of(const QString& path) {
    const QFileInfo file(path);
    return file.isFile() ? Stamp{file.size(), file.lastModified(), file.metadataChangeTime()} : Stamp{};
}

DiskWatch::DiskWatch(QWidget& editor) : m_editor(editor) {
    // Long enough for a program that deletes a file and writes it anew.
    constexpr int delayMs = 200;
    m_delay.setSingleShot(true);
    m_delay.setInterval(delayMs);
    connect(&m_delay, &QTimer::timeout, this, &DiskWatch::checkAll);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_delay, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_delay, qOverload<>(&QTimer::start));
}

void DiskWatch::follow(Document& document) {
    if (!document.path().isEmpty()) {
        m_known[&document] = {Stamp::of(document.path()), document.level()};
        watchPaths();
    }
}

void DiskWatch::followRecovered(Document& document, const QDateTime& time) {
    if (const auto found = m_known.find(&document); found != m_known.end()) {
        Known& known = found->second;
        known.level.reset();
        if (known.stamp.written > time) {
            known.stamp = {};
            m_delay.start();
        }
    }
}

void DiskWatch::forget(Document& document) {
    m_known.erase(&document);
    watchPaths();
}

bool DiskWatch::mayOverwrite(Document& document) {
    const Known& known = m_known.at(&document);
    const Stamp stamp = Stamp::of(document.path());
    if (stamp.size < 0 || (stamp == known.stamp && !known.isUnreadable)) {
        return true;
    }
    if (const Result<Level> level = loadLevel(document.path()); level && savesAs(known.level, *level)) {
        return true;
    }
    return ask(&m_editor, tr("The File Has Changed"),
               tr("Another program has changed “%1”. Replace it with your version?\n\n"
                  "What it holds now will be under File > Open Backup.")
                   .arg(document.displayName()),
               {tr("&Replace"), tr("Cancel")}, 1) == 0;
}

// A watch ends when its file is replaced, so all are made anew. A missing file is awaited from the nearest folder.
void DiskWatch::watchPaths() {
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty()) {
        m_watcher.removePaths(watched);
    }
    for (const auto& [document, known] : m_known) {
        QFileInfo nearest(document->path());
        while (!nearest.exists() && nearest.path() != nearest.filePath()) {
            nearest.setFile(nearest.path());
        }
        m_watcher.addPath(nearest.filePath());
        if (Stamp::of(document->path()) != known.stamp) {
            m_delay.start();
        }
    }
}

void DiskWatch::checkAll() {
    // This comes back for as long as any file differs from what is known of it.
    watchPaths();
    const auto isInGesture = [](const auto& entry) { return entry.first->isInGesture(); };
    if (!m_editor.isVisible() || QApplication::activeModalWidget() != nullptr ||
        QApplication::activePopupWidget() != nullptr || std::ranges::any_of(m_known, isInGesture)) {
        return;
    }
    for (auto& [document, known] : m_known) {
        if (const Stamp stamp = Stamp::of(document->path()); stamp != known.stamp) {
            known.stamp = stamp;
            check(*document, known);
        }
    }
}

void DiskWatch::check(Document& document, Known& known) {
    Result<Level> level = loadLevel(document.path());
    if (level && level->game != document.level().game) {
        level = failureIn(document.path(), tr("it now holds a level of another game"));
    }
    const bool wasUnreadable = std::exchange(known.isUnreadable, !level);
    if (!level) {
        document.markUnsaved();
        Q_EMIT noticed(tr("Your version stays open. %1").arg(level.error()));
        return;
    }
    const bool hasEdits = document.isModified() && known.level != document.level();
    if (savesAs(known.level, *level) && (hasEdits || !wasUnreadable)) {
        return;
    }
    if (hasEdits && !savesAs(document.level(), *level) && !askToReload(document)) {
        known.level = *level;
        document.markUnsaved();
        return;
    }
    document.reload(*level);
    known.level = document.level();
    Q_EMIT noticed(tr("“%1” changed on disk, and was reloaded.").arg(document.displayName()));
}

bool DiskWatch::askToReload(const Document& document) {
    return ask(&m_editor, tr("The File Has Changed"),
               tr("Another program has changed “%1”, which has unsaved edits here.\n\n"
                  "If you reload it, Undo brings your version back.")
                   .arg(document.displayName()),
               {tr("&Reload"), tr("&Keep Mine")}, 1) == 0;
}

} // namespace cellblock
