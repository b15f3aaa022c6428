#pragma once

#include "document/Recovery.h"
#include "shell/Workspace.h"
#include "shell/files/DiskWatch.h"
#include "shell/files/RecentFiles.h"

namespace cellblock {

/// Opening, saving and closing levels, with the dialogs that these need. Each returns whether it was done.
class DocumentFiles : public QObject {
    Q_OBJECT

public:
    DocumentFiles(Workspace& workspace, RecentFiles& recent);

    /// A level that is built into the program opens as an untitled copy.
    bool open(const QString& path);
    bool save(Document& document);
    bool saveAs(Document& document);

    /// Asks first, if there is unsaved work.
    bool close(Canvas& canvas);

    /// Asks about each level that has unsaved work. If all may go, so do their snapshots; the tabs stay.
    bool letGoOfAll();

    /// Opens it as a modified level. It is untitled if its file is open with other edits.
    void restore(const AbandonedWork::Found& work);

Q_SIGNALS:
    /// Something that the user should know, and need not answer.
    void noticed(const QString& message);

private:
    bool write(Document& document, const QString& path);
    bool mayDrop(Canvas& canvas);

    Workspace& m_workspace;
    RecentFiles& m_recent;
    Recovery m_recovery;
    DiskWatch m_disk;
};

} // namespace cellblock
