#pragma once

#include "shell/RecentFiles.h"
#include "shell/Workspace.h"

namespace cellblock {

/// Opening, saving and closing levels, with the dialogs that these need. Each returns whether it was done.
class DocumentFiles {
    Q_DECLARE_TR_FUNCTIONS(cellblock::DocumentFiles)

public:
    DocumentFiles(Workspace& workspace, RecentFiles& recent) : m_workspace(workspace), m_recent(recent) {}

    /// A level that is built into the program opens as an untitled copy.
    bool open(const QString& path);
    bool save(Document& document);
    bool saveAs(Document& document);

    /// Asks first, if there is unsaved work.
    bool close(Canvas& canvas);

    /// Asks about each level that has unsaved work, and closes nothing.
    bool mayDropAll();

private:
    bool write(Document& document, const QString& path);
    bool mayDrop(Canvas& canvas);

    Workspace& m_workspace;
    RecentFiles& m_recent;
};

} // namespace cellblock
