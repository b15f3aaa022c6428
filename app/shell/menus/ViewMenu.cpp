#include "document/LiveAnalysis.h"
#include "games/Game.h"
#include "scene/Icons.h"
#include "scene/Theme.h"
#include "shell/MainWindow.h"
#include "shell/layout/DockChrome.h"
#include "shell/menus/Menus.h"

#include <QMenuBar>

namespace cellblock {
namespace {

void listOverlays(MainWindow& window, QMenu& menu) {
    menu.clear();
    const Game& game = *window.document()->level().game;
    for (int index = 0; index < std::ssize(game.overlays); ++index) {
        QAction* action = menu.addAction(game.overlays[index].label.text(), &window,
                                         [&window, &game, index](bool on) { window.overlays().set(game, index, on); });
        action->setToolTip(game.overlays[index].help.text());
        action->setCheckable(true);
        action->setChecked(window.overlays().inPlay(game)[index]);
    }
}

void listHeatMaps(MainWindow& window, QMenu& menu) {
    menu.clear();
    LiveAnalysis& analysis = window.document()->analysis();
    const auto add = [&](const QString& text, const QString& help, const HeatMap* map) {
        QAction* action = menu.addAction(text, &analysis, [&analysis, map] { analysis.setHeatMap(map); });
        action->setToolTip(plainToolTip(help));
        action->setCheckable(true);
        action->setChecked(analysis.heatMap() == map);
    };
    add(Text::tr("None"), Text::tr("Show the level plain"), nullptr);
    for (const HeatMap& map : window.document()->level().game->heatMaps) {
        add(map.label.text(), map.help.text(), &map);
    }
}

void addSubmenus(MainWindow& window, QMenu* menu) {
    QMenu* heatMaps = menu->addMenu(icon("chart"), Text::tr("&Heat Map"));
    heatMaps->setObjectName(QStringLiteral("heat-maps"));
    heatMaps->setToolTipsVisible(true);
    QObject::connect(heatMaps, &QMenu::aboutToShow, &window, [&window, heatMaps] { listHeatMaps(window, *heatMaps); });
    QObject::connect(&window, &MainWindow::stateChanged, heatMaps, [&window, heatMaps] {
        heatMaps->menuAction()->setVisible(window.mode() == Mode::Edit &&
                                           !window.document()->level().game->heatMaps.empty());
    });
    QMenu* overlays = menu->addMenu(Text::tr("O&verlays"));
    overlays->setToolTipsVisible(true);
    QObject::connect(overlays, &QMenu::aboutToShow, &window, [&window, overlays] { listOverlays(window, *overlays); });
    QMenu* docks = menu->addMenu(Text::tr("&Docks"));
    QObject::connect(docks, &QMenu::aboutToShow, &window, [&window, docks] {
        docks->clear();
        docks->addActions(window.panels().toggleActions());
    });
    QObject::connect(menu, &QMenu::aboutToShow, &window, [&window, overlays, docks] {
        overlays->setEnabled(window.document() != nullptr);
        docks->setEnabled(window.document() != nullptr);
    });
}

void addFocusActions(MainWindow& window, QMenu* menu) {
    const auto hasDocks = [&window] { return window.document() != nullptr; };
    const auto move = [&window](int direction) {
        if (!focusNextDock(window, direction)) {
            (window.mode() == Mode::Edit ? static_cast<QWidget*>(window.canvas()) : &window.playtest())->setFocus();
        }
    };
    window.commands().add(menu,
                          {"next-dock",
                           Text::tr("&Next Dock"),
                           Text::tr("Move the keyboard's focus through the docks, and back to the level"),
                           nullptr,
                           {Qt::CTRL | Qt::Key_F6},
                           hasDocks},
                          [move] { move(1); });
    window.commands().add(menu,
                          {"previous-dock",
                           Text::tr("&Previous Dock"),
                           Text::tr("Move the focus the other way round"),
                           nullptr,
                           {Qt::CTRL | Qt::SHIFT | Qt::Key_F6},
                           hasDocks},
                          [move] { move(-1); });
}

} // namespace

void addViewMenu(MainWindow& window) {
    QMenu* menu = window.menuBar()->addMenu(Text::tr("&View"));
    Actions& actions = window.commands();
    const auto editing = whileEditing(window);

    actions.add(menu,
                {"zoom-in",
                 Text::tr("Zoom &In"),
                 Text::tr("Come closer. The wheel zooms about the pointer."),
                 "zoom-in",
                 {QKeySequence::ZoomIn, Qt::CTRL | Qt::Key_Equal},
                 editing},
                [&window] { window.canvas()->zoomBy(1); });
    actions.add(menu,
                {"zoom-out",
                 Text::tr("Zoom &Out"),
                 Text::tr("See more. Drag with the middle button, or with Space held, to pan."),
                 "zoom-out",
                 {QKeySequence::ZoomOut},
                 editing},
                [&window] { window.canvas()->zoomBy(-1); });
    actions.add(menu,
                {"fit",
                 Text::tr("&Fit to Window"),
                 Text::tr("Show the whole level"),
                 "fit",
                 {Qt::CTRL | Qt::Key_Slash, Qt::CTRL | Qt::Key_0},
                 editing},
                [&window] { window.canvas()->fitLevel(); });
    actions.add(menu,
                {"grid",
                 Text::tr("&Grid"),
                 Text::tr("Draw lines between the cells"),
                 "grid",
                 {Qt::CTRL | Qt::Key_G},
                 editing,
                 [&window] { return window.workspace().isGridShown(); }},
                [&window] { window.workspace().setGridShown(!window.workspace().isGridShown()); });

    menu->addSeparator();
    addSubmenus(window, menu);
    addFocusActions(window, menu);
    menu->addSeparator();
    actions.add(menu,
                {.id = "light-theme",
                 .text = Text::tr("&Light Theme"),
                 .tip = Text::tr("Use light colours for the window"),
                 .checkedWhen = [] { return currentTheme() == Theme::Light; }},
                [] { chooseTheme(currentTheme() == Theme::Light ? Theme::Dark : Theme::Light); });
}

} // namespace cellblock
