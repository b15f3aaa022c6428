#pragma once

#include <QStringList>

class QWidget;

namespace cellblock {

/// Shows plain text, and returns the index of the answer. Enter gives `usual`; Esc and closing give the last one.
int ask(QWidget* parent, const QString& title, const QString& text, const QStringList& answers, int usual);

} // namespace cellblock
