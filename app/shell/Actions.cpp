#include "shell/Actions.h"

#include "scene/Icons.h"

#include <QMenu>

namespace cellblock {

QAction* Actions::add(QMenu* menu, const ActionSpec& spec, std::function<void()> run) {
    QAction* action = menu->addAction(spec.text);
    action->setObjectName(QLatin1String(spec.id));
    action->setShortcuts(spec.keys);
    action->setCheckable(static_cast<bool>(spec.checkedWhen));
    if (spec.icon != nullptr) {
        action->setIcon(icon(spec.icon));
    }
    action->setStatusTip(spec.tip);
    action->setToolTip(QStringLiteral("<b>%1</b>&nbsp;&nbsp;%2<br>%3")
                           .arg(action->iconText().toHtmlEscaped(),
                                action->shortcut().toString(QKeySequence::NativeText).toHtmlEscaped(),
                                spec.tip.toHtmlEscaped()));
    QObject::connect(action, &QAction::triggered, action, [this, run = std::move(run)] {
        run();
        refresh();
    });
    m_entries.push_back({spec, action});
    return action;
}

QAction* Actions::operator[](std::string_view id) const {
    const auto found = std::ranges::find_if(m_entries, [&](const Entry& entry) { return entry.spec.id == id; });
    Q_ASSERT(found != m_entries.end());
    return found->action;
}

void Actions::refresh() const {
    for (const auto& [spec, action] : m_entries) {
        action->setVisible(!spec.offeredWhen || spec.offeredWhen());
        action->setEnabled(!spec.enabledWhen || spec.enabledWhen());
        action->setChecked(spec.checkedWhen && spec.checkedWhen());
    }
}

} // namespace cellblock
