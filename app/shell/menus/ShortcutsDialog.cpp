#include "shell/menus/ShortcutsDialog.h"

#include "scene/Theme.h"
#include "shell/menus/ActionSearch.h"

#include <QBoxLayout>
#include <QKeySequenceEdit>
#include <QLabel>
#include <QLocale>
#include <QPushButton>

namespace cellblock {

/// Takes one combination of keys, where Qt's field waits for up to four.
class ShortcutsDialog::KeyField : public QKeySequenceEdit {
protected:
    void keyPressEvent(QKeyEvent* event) override {
        QKeySequenceEdit::keyPressEvent(event);
        if (const QKeySequence pressed = keySequence(); !pressed.isEmpty()) {
            setKeySequence(pressed[0]);
            Q_EMIT editingFinished();
        }
    }
};

ShortcutsDialog::ShortcutsDialog(Actions& commands, QWidget* parent)
    : QDialog(parent),
      m_commands(commands),
      m_list(new ActionList),
      m_keys(new KeyField),
      m_conflict(plainLabel()),
      m_assign(makeButton(tr("Assign"), [this] { m_commands.bind(*m_list->current(), {m_keys->keySequence()}); })),
      m_remove(makeButton(tr("Remove"), [this] { m_commands.bind(*m_list->current(), {}); })),
      m_reset(makeButton(tr("Reset"), [this] { m_commands.resetKeys(*m_list->current()); })) {
    setWindowTitle(tr("Keyboard Shortcuts"));
    m_list->setActions(commands.all());
    m_keys->setAccessibleName(tr("New shortcut"));
    m_conflict->setForegroundRole(QPalette::Link);
    auto* done = new QPushButton(tr("Close"));
    done->setAutoDefault(false);

    auto* editing = new QHBoxLayout;
    editing->addWidget(m_keys, 1);
    for (QPushButton* button : {m_assign, m_remove, m_reset}) {
        editing->addWidget(button);
    }
    auto* closing = new QHBoxLayout;
    closing->addWidget(makeButton(tr("Reset All"), [this] {
        for (QAction* action : m_commands.all()) {
            m_commands.resetKeys(*action);
        }
    }));
    closing->addStretch();
    closing->addWidget(done);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_list, 1);
    layout->addLayout(editing);
    layout->addWidget(m_conflict);
    layout->addLayout(closing);

    connect(done, &QPushButton::clicked, this, &QDialog::accept);
    connect(m_list, &ActionList::currentChanged, this, &ShortcutsDialog::refresh);
    connect(m_list, &ActionList::clicked, m_keys, qOverload<>(&QWidget::setFocus));
    connect(m_keys, &QKeySequenceEdit::editingFinished, this, &ShortcutsDialog::refresh);
    refresh();
    m_list->setFocus();
}

QPushButton* ShortcutsDialog::makeButton(const QString& text, const std::function<void()>& change) {
    auto* button = new QPushButton(text);
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, [this, change] {
        change();
        m_keys->clear();
        m_list->refreshShortcuts();
        m_list->setFocus();
        refresh();
    });
    return button;
}

void ShortcutsDialog::refresh() {
    const QAction* chosen = m_list->current();
    const QKeySequence keys = m_keys->keySequence();
    QStringList holders;
    for (const QAction* other : m_commands.all()) {
        if (other != chosen && other->shortcuts().contains(keys)) {
            holders << other->iconText();
        }
    }
    m_conflict->setText(
        holders.isEmpty() ? QString()
                          : tr("Assign takes %1 away from %2.")
                                .arg(keys.toString(QKeySequence::NativeText), QLocale().createSeparatedList(holders)));
    m_assign->setEnabled(chosen != nullptr && !keys.isEmpty());
    m_remove->setEnabled(chosen != nullptr && !chosen->shortcuts().isEmpty());
    m_reset->setEnabled(chosen != nullptr);
}

} // namespace cellblock
