#pragma once

#include <QString>

#include <functional>

namespace cellblock {

/// Runs `makeApplication`, which constructs the QApplication. If no display can be opened, it prints `complaint` on
/// standard error and ends the program with `status`.
void openDisplayOrExit(const std::function<void()>& makeApplication, const QString& complaint, int status);

} // namespace cellblock
