#include "shell/menus/Actions.h"

#include "scene/Icons.h"

#include <QMenu>
#include <QRegularExpression>
#include <QSettings>
#include <QShortcutEvent>

namespace cellblock {
namespace {

QString settingOf(const ActionSpec& spec) {
    return QStringLiteral("shortcuts/") + QLatin1String(spec.id);
}

/// Gives the action its plain name and its tooltip, from its menu entry, keys and status tip.
void describe(QAction& action) {
    action.setIconText(nameInMenu(action.text()));
    action.setToolTip(QStringLiteral("<b>%1</b>&nbsp;&nbsp;%2<br>%3")
                          .arg(action.iconText().toHtmlEscaped(),
                               action.shortcut().toString(QKeySequence::NativeText).toHtmlEscaped(),
                               action.statusTip().toHtmlEscaped()));
}

/// Qt runs nothing when two enabled actions share a key. This runs the one that comes later in the menus.
class SharedKeyFilter : public QObject {
public:
    SharedKeyFilter(const Actions& actions, QObject* parent) : QObject(parent), m_actions(actions) {}

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::Shortcut || !static_cast<QShortcutEvent*>(event)->isAmbiguous()) {
            return false;
        }
        QList<QAction*> holders = m_actions.all();
        holders.removeIf([key = static_cast<QShortcutEvent*>(event)->key()](const QAction* action) {
            return !action->isEnabled() || !action->shortcuts().contains(key);
        });
        if (!holders.isEmpty()) {
            holders.last()->trigger();
        }
        return true;
    }

private:
    const Actions& m_actions;
};

} // namespace

QString nameInMenu(QString entry) {
    static const QRegularExpression mnemonic(QStringLiteral(R"(\(&\w\)|&(.))"));
    return entry.replace(mnemonic, QStringLiteral("\\1"));
}

QAction* Actions::add(QMenu* menu, const ActionSpec& spec, std::function<void()> run) {
    QAction* action = menu->addAction(spec.text);
    action->setObjectName(QLatin1String(spec.id));
    action->setCheckable(static_cast<bool>(spec.checkedWhen));
    if (spec.icon != nullptr) {
        action->setIcon(icon(spec.icon));
    }
    QObject::connect(action, &QAction::changed, action, [action] { describe(*action); });
    action->setStatusTip(spec.tip);
    action->installEventFilter(new SharedKeyFilter(*this, action));
    QObject::connect(action, &QAction::triggered, action, [this, run = std::move(run)] {
        run();
        refresh();
    });
    m_entries.push_back({spec, action});
    const QVariant chosen = QSettings().value(settingOf(spec));
    QList<QKeySequence> keys = chosen.isValid() ? QKeySequence::listFromString(chosen.toString()) : spec.keys;
    keys.removeAll(QKeySequence());
    action->setShortcuts(keys);
    return action;
}

QAction* Actions::operator[](std::string_view id) const {
    const auto found = std::ranges::find_if(m_entries, [&](const Entry& entry) { return entry.spec.id == id; });
    Q_ASSERT(found != m_entries.end());
    return found->action;
}

QList<QAction*> Actions::all() const {
    QList<QAction*> actions;
    std::ranges::transform(m_entries, std::back_inserter(actions), &Entry::action);
    return actions;
}

void Actions::bind(QAction& action, const QList<QKeySequence>& keys) {
    const Entry& bound = entryOf(action);
    for (const Entry& other : m_entries) {
        // Actions may share a key by default.
        const auto clashes = [&](const QKeySequence& key) {
            return keys.contains(key) && !(bound.spec.keys.contains(key) && other.spec.keys.contains(key));
        };
        if (QList<QKeySequence> left = other.action->shortcuts(); left.removeIf(clashes) > 0) {
            storeKeys(other, left);
        }
    }
    storeKeys(bound, keys);
}

void Actions::resetKeys(QAction& action) {
    bind(action, entryOf(action).spec.keys);
}

const Actions::Entry& Actions::entryOf(const QAction& action) const {
    return *std::ranges::find(m_entries, &action, &Entry::action);
}

void Actions::storeKeys(const Entry& entry, const QList<QKeySequence>& keys) {
    entry.action->setShortcuts(keys);
    if (keys == entry.spec.keys) {
        QSettings().remove(settingOf(entry.spec));
    } else {
        QSettings().setValue(settingOf(entry.spec), QKeySequence::listToString(keys));
    }
}

void Actions::refresh() const {
    for (const auto& [spec, action] : m_entries) {
        action->setVisible(!spec.offeredWhen || spec.offeredWhen());
        action->setEnabled(!spec.enabledWhen || spec.enabledWhen());
        action->setChecked(spec.checkedWhen && spec.checkedWhen());
    }
}

} // namespace cellblock
