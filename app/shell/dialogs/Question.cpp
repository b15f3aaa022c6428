#include "shell/dialogs/Question.h"

#include "scene/Dialogs.h"

#include <QPushButton>

namespace cellblock {

int ask(QWidget* parent, const QString& title, const QString& text, const QStringList& answers, int usual) {
    PlainMessage box(parent, QMessageBox::Question, title, text, QMessageBox::NoButton);
    QList<QPushButton*> buttons;
    for (const QString& answer : answers) {
        buttons << box.addButton(answer, QMessageBox::ActionRole);
    }
    box.setDefaultButton(buttons.at(usual));
    box.setEscapeButton(buttons.last());
    box.exec();
    const qsizetype chosen = buttons.indexOf(box.clickedButton());
    return static_cast<int>(chosen < 0 ? buttons.size() - 1 : chosen);
}

} // namespace cellblock
