#pragma once

#include <QAction>

#include <functional>

class QMenu;

namespace cellblock {

struct ActionSpec {
    const char* id; ///< Lasting; also the action's object name.
    QString text;
    QString tip;
    const char* icon = nullptr;
    QList<QKeySequence> keys;

    /// Each is asked again whenever the window's state changes. With `checkedWhen`, the action is a switch.
    std::function<bool()> enabledWhen;
    std::function<bool()> checkedWhen;

    /// For what only some games have: it is hidden otherwise.
    std::function<bool()> offeredWhen;
};

/// A menu's entry without its mnemonic, be that "&File" or "文件(&F)".
QString nameInMenu(QString entry);

/// Every action of the window. Each has a menu entry and a tooltip, because that is the only way to make one.
class Actions {
public:
    QAction* add(QMenu* menu, const ActionSpec& spec, std::function<void()> run);
    QAction* operator[](std::string_view id) const;

    QList<QAction*> all() const;

    void refresh() const;

    /// Gives the action those keys, for later starts too, and takes them from any other that has them.
    void bind(QAction& action, const QList<QKeySequence>& keys);
    void resetKeys(QAction& action);

private:
    struct Entry {
        ActionSpec spec;
        QAction* action;
    };

    const Entry& entryOf(const QAction& action) const;
    static void storeKeys(const Entry& entry, const QList<QKeySequence>& keys);

    std::vector<Entry> m_entries;
};

} // namespace cellblock
