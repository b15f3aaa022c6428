#pragma once

#include <QWidget>

class QLineEdit;
class QMenuBar;
class QTreeWidget;

namespace cellblock {

/// Actions by menu and name, with their shortcuts, under a field that filters them by words.
class ActionList : public QWidget {
    Q_OBJECT

public:
    explicit ActionList(QWidget* parent = nullptr);

    void setActions(const QList<QAction*>& listed);

    /// Null when nothing matches.
    QAction* current() const;

    /// Shows the shortcuts as they are now.
    void refreshShortcuts();

Q_SIGNALS:
    void currentChanged();
    void clicked();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void filter();

    QLineEdit* m_words;
    QTreeWidget* m_rows;
    QList<QAction*> m_listed;
    QList<QAction*> m_shown;
};

/// Lets the user pick any enabled menu entry by typing, and runs it.
void searchActions(QMenuBar& menus);

} // namespace cellblock
