#pragma once

#include "shell/menus/Actions.h"

#include <QDialog>

class QLabel;
class QPushButton;

namespace cellblock {

class ActionList;

/// Changes the keys of any action. Changes hold at once.
class ShortcutsDialog : public QDialog {
    Q_OBJECT

public:
    explicit ShortcutsDialog(Actions& commands, QWidget* parent = nullptr);

private:
    class KeyField;

    QPushButton* makeButton(const QString& text, const std::function<void()>& change);
    void refresh();

    Actions& m_commands;
    ActionList* m_list;
    KeyField* m_keys;
    QLabel* m_conflict;
    QPushButton* m_assign;
    QPushButton* m_remove;
    QPushButton* m_reset;
};

} // namespace cellblock
