#pragma once

#include <QMessageBox>

#include <optional>

class QComboBox;
class QDialogButtonBox;

namespace cellblock {

/// A button that accepts the dialog, named `acceptText` unless that is empty, and one that cancels it.
QDialogButtonBox* acceptOrCancel(QDialog& dialog, const QString& acceptText = {});

/// Asks for one line of text. Nothing if the user cancels.
std::optional<QString> askForText(QWidget* parent, const QString& title, const QString& label, const QString& text);

/// Makes Esc close the box's open list and no more. Qt also hands that key to the window's shortcuts.
void keepEscapeInList(QComboBox& box);

/// A message box that never reads its text as markup.
class PlainMessage : public QMessageBox {
public:
    PlainMessage(QWidget* parent, Icon picture, const QString& title, const QString& message, StandardButtons answers);
};

} // namespace cellblock
