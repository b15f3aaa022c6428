#include "docks/VerdictBadge.h"
#include "shell/MainWindow.h"
#include "shell/menus/Menus.h"

#include <QToolBar>
#include <QToolButton>

namespace cellblock {
namespace {

enum class Show { Icon, IconAndText };

void addGroup(MainWindow& window, QToolBar& bar, const std::vector<const char*>& ids, Show show = Show::Icon) {
    if (!bar.actions().isEmpty()) {
        bar.addSeparator();
    }
    for (const char* id : ids) {
        QAction* action = window.commands()[id];
        bar.addAction(action);
        auto* button = static_cast<QToolButton*>(bar.widgetForAction(action));
        button->setToolButtonStyle(show == Show::Icon ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextBesideIcon);
    }
}

} // namespace

void addToolBars(MainWindow& window) {
    QToolBar& editing = *window.panels().addToolBar("editing", Text::tr("Editing"), Mode::Edit);
    std::vector<const char*> tools;
    std::ranges::transform(ToolBox::all(), std::back_inserter(tools), &Tool::key);
    addGroup(window, editing, {"new", "open", "save"});
    addGroup(window, editing, {"undo", "redo"});
    addGroup(window, editing, tools);
    addGroup(window, editing, {"mirror-h", "mirror-v"});
    addGroup(window, editing, {"zoom-out", "zoom-in", "fit", "grid"});
    addGroup(window, editing, {"playtest", "bot"}, Show::IconAndText);

    auto* spacer = new QWidget;
    spacer->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    editing.addWidget(spacer);
    auto* badge = new VerdictBadge;
    QObject::connect(&window, &MainWindow::documentChanged, badge, &DocumentPanel::setDocument);
    editing.addWidget(badge);

    QToolBar& testing = *window.panels().addToolBar("playtesting", Text::tr("Playtest"), Mode::Playtest);
    addGroup(window, testing, {"stop"}, Show::IconAndText);
    addGroup(window, testing, {"pause", "step", "restart"}, Show::IconAndText);
    addGroup(window, testing, {"bot", "save-replay"}, Show::IconAndText);
}

} // namespace cellblock
