#include "play/SaveDialog.h"

#include "io/Files.h"

#include <QFileDialog>

namespace cellblock {

QString askFileToSave(QWidget* parent, const QString& title, const FileKind& kind, const QString& suggestedPath) {
    QFileDialog dialog(parent, title, suggestedPath, QStringLiteral("%1 (*.%2)").arg(kind.name, kind.suffix));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(kind.suffix);
    if (dialog.exec() != QDialog::Accepted) {
        return {};
    }
    // The dialog takes "Level 1.5" for a name that has its suffix.
    const QString path = dialog.selectedFiles().constFirst();
    const QString completed = path + u'.' + kind.suffix;
    if (hasSuffix(path, kind.suffix) || QFileInfo::exists(path)) {
        return path;
    }
    return QFileInfo::exists(completed) ? askFileToSave(parent, title, kind, completed) : completed;
}

} // namespace cellblock
