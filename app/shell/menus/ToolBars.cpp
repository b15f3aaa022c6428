#include "docks/TimelineBar.h"
#include "docks/VerdictBadge.h"
#include "shell/MainWindow.h"
#include "shell/menus/Menus.h"

#include <QMenu>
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

/// In the editor, time is worth showing only where something moves by itself.
bool hasTimeline(PanelLayout::Use use) {
    return use.mode == Mode::Playtest ||
           (use.mode == Mode::Edit && std::ranges::any_of(use.game->entityTypes, &EntityType::route));
}

void addTimeline(MainWindow& window) {
    QToolBar& bar = *window.panels().addToolBar("time", Text::tr("Timeline"), hasTimeline, Qt::BottomToolBarArea);
    bar.setIconSize({16, 16});
    addGroup(window, bar, {"to-start", "step-back", "pause", "step"});
    auto* timeline = new TimelineBar;
    bar.addWidget(timeline);
    QObject::connect(&window, &MainWindow::stateChanged, timeline,
                     [&window, timeline] { timeline->setSession(window.session()); });

    QAction* heatMaps = window.findChild<QMenu*>(QStringLiteral("heat-maps"))->menuAction();
    bar.addAction(heatMaps);
    auto* button = static_cast<QToolButton*>(bar.widgetForAction(heatMaps));
    button->setPopupMode(QToolButton::InstantPopup);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
}

} // namespace

void addToolBars(MainWindow& window) {
    addTimeline(window);
    QToolBar& editing = *window.panels().addToolBar("editing", Text::tr("Editing"),
                                                    [](PanelLayout::Use use) { return use.mode == Mode::Edit; });
    std::vector<const char*> tools;
    std::ranges::transform(ToolBox::all(), std::back_inserter(tools), &Tool::key);
    addGroup(window, editing, {"new", "open", "save"});
    addGroup(window, editing, {"undo", "redo"});
    addGroup(window, editing, tools);
    addGroup(window, editing, {"mirror-h", "mirror-v"});
    addGroup(window, editing, {"zoom-out", "zoom-in", "fit", "grid"});
    addGroup(window, editing, {"playtest", "bot"}, Show::IconAndText);
    editing.addAction(window.commands()["run-again"]);

    auto* spacer = new QWidget;
    spacer->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    editing.addWidget(spacer);
    auto* badge = new VerdictBadge;
    QObject::connect(&window, &MainWindow::documentChanged, badge, &DocumentPanel::setDocument);
    editing.addWidget(badge);
    editing.addAction(window.commands()["watch-solution"]);

    QToolBar& testing = *window.panels().addToolBar("playtesting", Text::tr("Playtest"),
                                                    [](PanelLayout::Use use) { return use.mode == Mode::Playtest; });
    addGroup(window, testing, {"stop"}, Show::IconAndText);
    addGroup(window, testing, {"restart", "take-over"}, Show::IconAndText);
    addGroup(window, testing, {"bot", "save-replay"}, Show::IconAndText);
}

} // namespace cellblock
