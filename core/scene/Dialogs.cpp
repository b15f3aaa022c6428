#include "scene/Dialogs.h"

#include "scene/Theme.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QInputDialog>
#include <QKeyEvent>
#include <QPushButton>

namespace cellblock {
namespace {

class EscapeKeeper : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::ShortcutOverride || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape) {
            return false;
        }
        event->accept();
        return true;
    }
};

} // namespace

QDialogButtonBox* acceptOrCancel(QDialog& dialog, const QString& acceptText) {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    if (!acceptText.isEmpty()) {
        buttons->button(QDialogButtonBox::Ok)->setText(acceptText);
    }
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return buttons;
}

std::optional<QString> askForText(QWidget* parent, const QString& title, const QString& label, const QString& text) {
    // Qt's own width cuts off the title.
    constexpr int widthInLetters = 48;
    QInputDialog dialog(parent);
    dialog.setWindowTitle(title);
    dialog.setLabelText(label);
    dialog.setTextValue(text);
    dialog.resize(widthOfLetters(dialog, widthInLetters), dialog.sizeHint().height());
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.textValue()) : std::nullopt;
}

void keepEscapeInList(QComboBox& box) {
    box.view()->installEventFilter(new EscapeKeeper(&box));
}

PlainMessage::PlainMessage(QWidget* parent, Icon picture, const QString& title, const QString& message,
                           StandardButtons answers)
    : QMessageBox(picture, title, {}, answers, parent) {
    setTextFormat(Qt::PlainText);
    setText(message);
}

} // namespace cellblock
