#pragma once

#include <QStringList>

class QWidget;

namespace cellblock {

/// A kind of file as a dialog offers it.
struct FileKind {
    QString name;
    QLatin1String suffix;
};

/// Empty if the user cancels.
QStringList askFilesToOpen(QWidget* parent, const QString& title, const QString& filter);

/// Empty if the user cancels. Adds the suffix to a name typed without it, and asks before replacing a file.
QString askFileToSave(QWidget* parent, const QString& title, const FileKind& kind, const QString& suggestedPath);

/// A path in the last folder used, named after a user's title.
QString suggestedPath(const QString& title, QLatin1String suffix);

} // namespace cellblock
