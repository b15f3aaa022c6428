#include "shell/files/DocumentFiles.h"

#include "document/Backups.h"
#include "io/LevelFile.h"
#include "scene/Dialogs.h"
#include "scene/Theme.h"
#include "shell/files/FileDialogs.h"

#include <QFileInfo>
#include <QTabBar>

namespace cellblock {

DocumentFiles::DocumentFiles(Workspace& workspace, RecentFiles& recent)
    : m_workspace(workspace), m_recent(recent), m_disk(workspace) {
    connect(&workspace, &Workspace::added, &m_recovery, &Recovery::follow);
    connect(&workspace, &Workspace::added, &m_disk, &DiskWatch::follow);
    connect(&workspace, &Workspace::discarded, &m_recovery, &Recovery::forget);
    connect(&workspace, &Workspace::discarded, &m_disk, &DiskWatch::forget);
    connect(&m_recovery, &Recovery::failed, this, &DocumentFiles::noticed);
    connect(&m_disk, &DiskWatch::noticed, this, &DocumentFiles::noticed);
}

bool DocumentFiles::open(const QString& path) {
    const QString absolute = QFileInfo(path).absoluteFilePath();
    if (Canvas* canvas = m_workspace.canvasOf(absolute)) {
        m_workspace.setCurrentWidget(canvas);
        return true;
    }
    Result<Level> level = loadLevel(absolute);
    if (!level) {
        if (!QFileInfo::exists(absolute)) {
            m_recent.remove(absolute);
        }
        showError(&m_workspace, tr("The level cannot be opened"), level.error());
        return false;
    }
    const bool builtIn = absolute.startsWith(u':');
    m_workspace.add(std::move(*level), builtIn ? QString() : absolute);
    if (!builtIn) {
        m_recent.add(absolute);
    }
    return true;
}

bool DocumentFiles::save(Document& document) {
    if (document.path().isEmpty()) {
        return saveAs(document);
    }
    return m_disk.mayOverwrite(document) && write(document, document.path());
}

bool DocumentFiles::saveAs(Document& document) {
    document.commitGesture();
    const QString suggested =
        document.path().isEmpty() ? suggestedPath(document.displayName(), levelSuffix) : document.path();
    const QString path =
        askFileToSave(&m_workspace, tr("Save Level"), {tr("Cellblock levels"), levelSuffix}, suggested);
    if (path.isEmpty()) {
        return false;
    }
    if (const Canvas* other = m_workspace.canvasOf(path); other != nullptr && &other->document() != &document) {
        showError(
            &m_workspace, tr("The level was not saved"),
            failureIn(path, tr("this file is open in another tab; close that first, or choose another name")).message);
        return false;
    }
    return write(document, path);
}

bool DocumentFiles::write(Document& document, const QString& path) {
    // The work at hand matters more than the version before it, so the save goes ahead.
    if (const Result<> kept = keepBackup(path); !kept) {
        Q_EMIT noticed(tr("No backup was kept. %1").arg(kept.error()));
    }
    if (const Result<> saved = document.saveAs(path); !saved) {
        showError(&m_workspace, tr("The level was not saved"),
                  tr("%1\n\nYour work is still open. Try Save As to put it somewhere else.").arg(saved.error()));
        return false;
    }
    m_disk.follow(document);
    m_recent.add(path);
    return true;
}

bool DocumentFiles::close(Canvas& canvas) {
    if (!mayDrop(canvas)) {
        return false;
    }
    m_workspace.discard(canvas);
    return true;
}

bool DocumentFiles::letGoOfAll() {
    if (!std::ranges::all_of(m_workspace.canvases(), [this](Canvas* canvas) { return mayDrop(*canvas); })) {
        return false;
    }
    for (const Canvas* canvas : m_workspace.canvases()) {
        m_recovery.forget(canvas->document());
    }
    return true;
}

void DocumentFiles::restore(const AbandonedWork::Found& work) {
    Canvas* same = m_workspace.canvasOf(work.snapshot.path);
    const bool isTaken = same != nullptr && same->document().isModified();
    Canvas& canvas = m_workspace.add(work.snapshot.level, isTaken ? QString() : work.snapshot.path);
    if (same != nullptr && !isTaken) {
        if (const std::optional<Camera> camera = same->chosenCamera()) {
            canvas.restoreCamera(*camera);
        }
        m_workspace.tabBar()->moveTab(m_workspace.indexOf(&canvas), m_workspace.indexOf(same));
        m_workspace.discard(*same);
    }
    canvas.document().markUnsaved();
    m_recovery.adopt(canvas.document(), work.file);
    m_disk.followRecovered(canvas.document(), work.written);
}

bool DocumentFiles::mayDrop(Canvas& canvas) {
    Document& document = canvas.document();
    document.commitGesture();
    if (!document.isModified()) {
        return true;
    }
    m_workspace.setCurrentWidget(&canvas);
    PlainMessage box(&m_workspace, QMessageBox::Question, tr("Unsaved Changes"),
                     tr("Save the changes to “%1”?").arg(document.displayName()),
                     QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    box.setDefaultButton(QMessageBox::Save);
    const int answer = box.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save(document));
}

} // namespace cellblock
