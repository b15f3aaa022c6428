#include "docks/VerdictBadge.h"
#include "docks/inspector/TimelineBar.h"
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

/// One button for several tools. It shows the last one used, and its arrow lists them all.
void addToolChoice(MainWindow& window, QToolBar& bar, const std::vector<const Tool*>& choice) {
    auto* button = new QToolButton;
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::NoFocus);
    button->setIconSize(bar.iconSize());
    for (const Tool* tool : choice) {
        QAction* action = window.commands()[tool->key];
        button->addAction(action);
        QObject::connect(action, &QAction::toggled, button, [button, action](bool inHand) {
            if (inHand) {
                button->setDefaultAction(action);
            }
        });
    }
    button->setDefaultAction(button->actions().first());
    button->setPopupMode(QToolButton::MenuButtonPopup);
    bar.addWidget(button);
}

void addTools(MainWindow& window, QToolBar& bar) {
    addGroup(window, bar, {tools::select.key});
    addToolChoice(window, bar, {&tools::area, &tools::wand, &tools::sameTile});
    addToolChoice(window, bar, {&tools::brush, &tools::random});
    addToolChoice(window, bar, {&tools::rectangle, &tools::ellipse, &tools::line});
    for (const Tool* tool :
         {&tools::room, &tools::fill, &tools::eraser, &tools::eyedropper, &tools::place, &tools::patrol}) {
        bar.addAction(window.commands()[tool->key]);
    }
}

/// In the editor, time is worth showing only where something moves by itself.
bool hasTimeline(PanelLayout::Use use) {
    return use.mode == Mode::Playtest || (use.mode == Mode::Edit && hasPatrols(*use.game));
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
    const auto name = [heatMaps] { heatMaps->setIconText(nameInMenu(heatMaps->text())); };
    QObject::connect(heatMaps, &QAction::changed, heatMaps, name);
    name();
    bar.addAction(heatMaps);
    auto* button = static_cast<QToolButton*>(bar.widgetForAction(heatMaps));
    button->setPopupMode(QToolButton::InstantPopup);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
}

bool isEditing(PanelLayout::Use use) {
    return use.mode == Mode::Edit;
}

/// In a bar of its own, so that in a narrow window it is the tools that overflow.
void addVerdict(MainWindow& window) {
    auto* badge = new VerdictBadge;
    QObject::connect(&window, &MainWindow::documentChanged, badge, &DocumentPanel::setDocument);
    QToolBar& bar = *window.panels().addToolBar("verdict", Text::tr("Verdict"), isEditing);
    auto* spacer = new QWidget;
    spacer->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar.addWidget(spacer);
    bar.addWidget(badge);
    bar.addAction(window.commands()["watch-solution"]);
    bar.setMinimumWidth(bar.sizeHint().width() - badge->sizeHint().width() + badge->minimumWidth());
}

} // namespace

void addToolBars(MainWindow& window) {
    addTimeline(window);
    QToolBar& editing = *window.panels().addToolBar("editing", Text::tr("Editing"), isEditing);
    addGroup(window, editing, {"new", "open", "save"});
    addGroup(window, editing, {"undo", "redo"});
    addTools(window, editing);
    addGroup(window, editing, {"mirror-h", "mirror-v"});
    addGroup(window, editing, {"zoom-out", "zoom-in", "fit", "grid"});
    editing.addAction(window.commands()["generate"]);
    addGroup(window, editing, {"playtest", "bot"}, Show::IconAndText);
    editing.addAction(window.commands()["run-again"]);
    addVerdict(window);

    QToolBar& testing = *window.panels().addToolBar("playtesting", Text::tr("Playtest"),
                                                    [](PanelLayout::Use use) { return use.mode == Mode::Playtest; });
    addGroup(window, testing, {"stop"}, Show::IconAndText);
    addGroup(window, testing, {"restart", "take-over"}, Show::IconAndText);
    addGroup(window, testing, {"bot", "save-replay"}, Show::IconAndText);
}

} // namespace cellblock
