#pragma once

#include <QStringList>

namespace cellblock {

/// Shows the main window with these files open, until it is closed. There must be a QApplication.
int runEditor(const QStringList& files);

} // namespace cellblock
