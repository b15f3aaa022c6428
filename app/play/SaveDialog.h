#pragma once

#include <QString>

class QWidget;

namespace cellblock {

/// A kind of file as a dialog offers it.
struct FileKind {
    QString name;
    QLatin1String suffix;
};

/// Empty if the user cancels. Adds the suffix to a name typed without it, and asks before replacing a file.
QString askFileToSave(QWidget* parent, const QString& title, const FileKind& kind, const QString& suggestedPath);

} // namespace cellblock
