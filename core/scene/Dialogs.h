#pragma once

#include <QMessageBox>

class QDialogButtonBox;

namespace cellblock {

/// A button that accepts the dialog, named `acceptText` unless that is empty, and one that cancels it.
QDialogButtonBox* acceptOrCancel(QDialog& dialog, const QString& acceptText = {});

/// A message box that never reads its text as markup.
class PlainMessage : public QMessageBox {
public:
    PlainMessage(QWidget* parent, Icon picture, const QString& title, const QString& message, StandardButtons answers);
};

} // namespace cellblock
