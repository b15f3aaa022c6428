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

/// Every action of the window. Each has a menu entry and a tooltip, because that is the only way to make one.
class Actions {
public:
    QAction* add(QMenu* menu, const ActionSpec& spec, std::function<void()> run);
    QAction* operator[](std::string_view id) const;

    void refresh() const;

private:
    struct Entry {
        ActionSpec spec;
        QAction* action;
    };

    std::vector<Entry> m_entries;
};

} // namespace cellblock
