#include "shell/DocumentFiles.h"

#include "io/LevelFile.h"
#include "scene/Theme.h"
#include "shell/FileDialogs.h"

#include <QFileInfo>
#include <QMessageBox>

namespace cellblock {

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
    return document.path().isEmpty() ? saveAs(document) : write(document, document.path());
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
    if (const Result<> saved = document.saveAs(path); !saved) {
        showError(&m_workspace, tr("The level was not saved"),
                  tr("%1\n\nYour work is still open. Try Save As to put it somewhere else.").arg(saved.error()));
        return false;
    }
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

bool DocumentFiles::mayDropAll() {
    return std::ranges::all_of(m_workspace.canvases(), [this](Canvas* canvas) { return mayDrop(*canvas); });
}

bool DocumentFiles::mayDrop(Canvas& canvas) {
    Document& document = canvas.document();
    document.commitGesture();
    if (!document.isModified()) {
        return true;
    }
    m_workspace.setCurrentWidget(&canvas);
    QMessageBox box(QMessageBox::Question, tr("Unsaved Changes"), {},
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &m_workspace);
    box.setTextFormat(Qt::PlainText);
    box.setText(tr("Save the changes to “%1”?").arg(document.displayName()));
    box.setDefaultButton(QMessageBox::Save);
    const int answer = box.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save(document));
}

} // namespace cellblock
