#include "shell/menus/ActionSearch.h"

#include "base/Text.h"
#include "shell/menus/Actions.h"

#include <QBoxLayout>
#include <QDialog>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenuBar>
#include <QTreeWidget>

namespace cellblock {
namespace {

enum Column { NameColumn, MenuColumn, KeysColumn, ColumnCount };

QString menuOf(const QAction& action) {
    for (const QObject* holder : action.associatedObjects()) {
        if (const auto* menu = qobject_cast<const QMenu*>(holder)) {
            return nameInMenu(menu->title());
        }
    }
    return {};
}

void collect(const QList<QAction*>& entries, QList<QAction*>& found) {
    for (QAction* entry : entries) {
        if (entry->isSeparator() || !entry->isVisible() || !entry->isEnabled()) {
            continue;
        }
        if (QMenu* menu = entry->menu()) {
            // Some menus, such as that of the docks, are filled only when they open.
            Q_EMIT menu->aboutToShow();
            collect(menu->actions(), found);
        } else {
            found << entry;
        }
    }
}

} // namespace

ActionList::ActionList(QWidget* parent) : QWidget(parent), m_words(new QLineEdit), m_rows(new QTreeWidget) {
    m_words->setAccessibleName(tr("Search actions"));
    m_words->setPlaceholderText(tr("Type a few words"));
    m_rows->setAccessibleName(tr("Actions"));
    m_rows->setColumnCount(ColumnCount);
    m_rows->setHeaderHidden(true);
    m_rows->setRootIsDecorated(false);
    m_rows->setFocusPolicy(Qt::NoFocus);
    m_rows->header()->setStretchLastSection(false);
    m_rows->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_rows->header()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_words);
    layout->addWidget(m_rows);
    setFocusProxy(m_words);
    setMinimumSize(520, 320);
    connect(m_words, &QLineEdit::textChanged, this, &ActionList::filter);
    connect(m_rows, &QTreeWidget::currentItemChanged, this, &ActionList::currentChanged);
    connect(m_rows, &QTreeWidget::itemClicked, this, &ActionList::clicked);
}

void ActionList::setActions(const QList<QAction*>& listed) {
    m_listed = listed;
    filter();
}

QAction* ActionList::current() const {
    return m_shown.value(m_rows->currentIndex().row());
}

void ActionList::refreshShortcuts() {
    for (int row = 0; row < m_shown.size(); ++row) {
        QStringList keys;
        for (const QKeySequence& each : m_shown[row]->shortcuts().mid(0, 2)) {
            keys << each.toString(QKeySequence::NativeText);
        }
        m_rows->topLevelItem(row)->setText(KeysColumn, keys.join(u"  "));
    }
}

void ActionList::keyPressEvent(QKeyEvent* event) {
    if (QList<int>{Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown}.contains(event->key())) {
        // Sent straight to the object, because an event that the list ignores would come back here.
        static_cast<QObject*>(m_rows)->event(event);
    } else {
        event->ignore();
    }
}

void ActionList::filter() {
    const QString typed = m_words->text().simplified();
    const QStringList words = typed.split(u' ');
    const auto hasWords = [&](const QString& text) {
        return std::ranges::all_of(words,
                                   [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    // A name that begins so comes first, then one that has the words, then the rest.
    std::array<QList<QAction*>, 3> ranks;
    for (QAction* action : m_listed) {
        const QString name = action->iconText();
        if (hasWords(name)) {
            ranks[name.startsWith(typed, Qt::CaseInsensitive) ? 0 : 1] << action;
        } else if (hasWords(QStringList{name, menuOf(*action), action->statusTip(), action->shortcut().toString()}.join(
                       u' '))) {
            ranks[2] << action;
        }
    }
    m_shown = ranks[0] + ranks[1] + ranks[2];
    m_rows->clear();
    for (const QAction* action : m_shown) {
        const QString name = action->isChecked() ? tr("%1 (on)").arg(action->iconText()) : action->iconText();
        auto* row = new QTreeWidgetItem(m_rows, {name, menuOf(*action)});
        row->setSizeHint(NameColumn, {0, fontMetrics().height() * 3 / 2});
        row->setForeground(MenuColumn, palette().placeholderText());
        row->setTextAlignment(KeysColumn, Qt::AlignRight | Qt::AlignVCenter);
    }
    refreshShortcuts();
    m_rows->setCurrentItem(m_rows->topLevelItem(0));
    Q_EMIT currentChanged();
}

void searchActions(QMenuBar& menus) {
    QList<QAction*> enabled;
    collect(menus.actions(), enabled);
    QDialog dialog(menus.window());
    dialog.setWindowTitle(Text::tr("Search Actions"));
    auto* list = new ActionList;
    list->setActions(enabled);
    (new QVBoxLayout(&dialog))->addWidget(list);
    const auto choose = [&] {
        if (list->current() != nullptr) {
            dialog.accept();
        }
    };
    QObject::connect(list, &ActionList::clicked, &dialog, choose);
    QObject::connect(list->findChild<QLineEdit*>(), &QLineEdit::returnPressed, &dialog, choose);
    if (dialog.exec() == QDialog::Accepted && list->current()->isEnabled()) {
        list->current()->trigger();
    }
}

} // namespace cellblock
