#pragma once

#include <QStringList>

#include <functional>

namespace cellblock::cli {

/// Opens the files in the editor, runs the event loop and returns the exit status. A QApplication exists by then.
using EditorLauncher = std::function<int(const QStringList& files)>;

/// Does what the program's arguments ask for, and returns its exit status.
int run(int argc, char** argv, const EditorLauncher& runEditor);

} // namespace cellblock::cli
