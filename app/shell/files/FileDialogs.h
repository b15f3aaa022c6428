#pragma once

#include "play/SaveDialog.h"

#include <QStringList>

class QWidget;

namespace cellblock {

/// Empty if the user cancels.
QStringList askFilesToOpen(QWidget* parent, const QString& title, const QString& filter);

/// A path in the last folder used, named after a user's title.
QString suggestedPath(const QString& title, QLatin1String suffix);

} // namespace cellblock
