#include "scene/Dialogs.h"

#include <QDialogButtonBox>
#include <QPushButton>

namespace cellblock {

QDialogButtonBox* acceptOrCancel(QDialog& dialog, const QString& acceptText) {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    if (!acceptText.isEmpty()) {
        buttons->button(QDialogButtonBox::Ok)->setText(acceptText);
    }
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return buttons;
}

PlainMessage::PlainMessage(QWidget* parent, Icon picture, const QString& title, const QString& message,
                           StandardButtons answers)
    : QMessageBox(picture, title, {}, answers, parent) {
    setTextFormat(Qt::PlainText);
    setText(message);
}

} // namespace cellblock
